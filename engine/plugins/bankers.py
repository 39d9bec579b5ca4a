"""Outside bankers: `banker(view, rng) -> int`, guarded so that a bug gives one clear error."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from numbers import Integral
from random import Random
from typing import Any

from attrs import frozen

from engine.core.dealer import Stream
from engine.core.game import Command
from engine.core.header import BankerMove
from engine.errors import BrokenBanker
from engine.games.briefcases.bankers.formula import Formula
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.decide import LONGEST_GIFT, MAX_OFFER
from engine.games.briefcases.events import Gift
from engine.games.briefcases.twists.counter import AnswerCounter, formula_answer
from engine.games.briefcases.twists.early_swap import OfferSwap
from engine.games.briefcases.twists.gamble import OfferGamble, can_offer_gamble
from engine.games.briefcases.twists.surprises import formula_move
from engine.games.briefcases.view import Phase, View
from engine.plugins.error_location import describe_error, in_package
from engine.plugins.keywords import Keywords, as_class_if_partial, with_keywords
from engine.plugins.loading import Script


@frozen
class PythonBanker:
    name: str
    code: Any
    """A function, a class or a `Script` that holds one."""
    keywords: Keywords = ()

    def load(self) -> Any:
        """Loads the banker. Raises `BadRequest` if the keywords do not fit."""
        code = self.code.load() if isinstance(self.code, Script) else self.code
        return with_keywords(as_class_if_partial(code), self.keywords, self.name, "banker")

    def for_one_game(self) -> BankerMove:
        """The banker's move for one game.

        A class is made afresh, so nothing leaks between games.
        """
        code = self.load()
        banker = cache(lambda: code() if isinstance(code, type) else code)

        def move(view: View, noise: Stream) -> Command | None:
            def ask(function: Callable[..., object]) -> Any:
                return self._guarded(code, view, function, view, bankers_random(noise))

            own = self._guarded(code, view, banker)
            if view.phase is Phase.COUNTERED:
                if not hasattr(own, "counter"):
                    return formula_answer(view, noise)
                if (answer := ask(own.counter)) not in (True, False):
                    raise self._wrong(view, answer, "a counter-offer takes True or False")
                return AnswerCounter(bool(answer))
            if view.phase is Phase.CALLING:
                return self._command(view, ask(own))
            is_asked = hasattr(own, "interrupt") and not view.deal
            offer = ask(own.interrupt) if is_asked else None
            return None if offer is None else self._command(view, offer)

        return move

    def _guarded(self, code: Any, view: View, function: Callable[..., Any], *given: object) -> Any:
        try:
            with redirect_stdout(sys.stderr):
                return function(*given)
        except (Exception, SystemExit) as error:  # someone else's code can fail in any way
            raised = describe_error(error, in_package(getattr(code, "__module__", None) or ""))
            raise BrokenBanker(self.name, f"in round {view.round} it raised {raised}") from error

    def _command(self, view: View, result: Any) -> Command:
        match result:
            case str("swap") if view.phase is Phase.CALLING and not view.deal:
                return OfferSwap()
            case str("gamble") if can_offer_gamble(view):
                return OfferGamble()
            case str("swap" | "gamble"):
                raise self._wrong(view, result, "the rules do not allow that now")
            case (cash, str(label), *value) if len(value) < 2 and all(
                map(is_cents, [cash, *value])
            ):
                if 0 < len(label.strip()) <= LONGEST_GIFT:
                    return MakeOffer(int(cash), Gift(label, *map(int, value)))
            case Integral() if is_cents(result):
                return MakeOffer(int(result))
        raise self._wrong(
            view, result, f"an offer is an int number of cents, from 0 to {MAX_OFFER:,}"
        )

    def _wrong(self, view: View, result: object, rule: str) -> BrokenBanker:
        return BrokenBanker(
            self.name, f"in round {view.round} it returned {result!r:.60}, but {rule}"
        )


def bankers_random(noise: Stream) -> Random:
    return Random(noise.below(2**32))


def is_cents(value: object) -> bool:
    return (
        not isinstance(value, bool) and isinstance(value, Integral) and 0 <= int(value) <= MAX_OFFER
    )


@frozen
class ReplacementBanker:
    """One of our formulas, finishing a game that an outside banker began."""

    name: str
    formula: Formula

    def for_one_game(self) -> BankerMove:
        return lambda view, noise: formula_move(self.formula, view, noise)
