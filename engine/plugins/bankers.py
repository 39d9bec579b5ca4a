"""Outside bankers: `banker(view, rng) -> int`, guarded so that a bug gives one clear error."""

import sys
from contextlib import redirect_stdout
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
from engine.games.briefcases.decide import MAX_OFFER
from engine.games.briefcases.view import View
from engine.plugins.error_location import describe_error, in_package
from engine.plugins.loading import Script


@frozen
class PythonBanker:
    name: str
    code: Any
    """A function, a class or a `Script` that holds one."""

    def for_one_game(self) -> BankerMove:
        """A class is made afresh for each game, so that nothing leaks from one to the next."""
        code = self.code.load() if isinstance(self.code, Script) else self.code
        banker: Any = None

        def move(view: View, noise: Stream) -> Command:
            nonlocal banker
            try:
                with redirect_stdout(sys.stderr):
                    if banker is None:
                        banker = code() if isinstance(code, type) else code
                    offer = banker(view, Random(noise.below(2**32)))
            except (Exception, SystemExit) as error:  # someone else's code can fail in any way
                raised = describe_error(error, in_package(getattr(code, "__module__", None) or ""))
                raise BrokenBanker(
                    self.name, f"in round {view.round} it raised {raised}"
                ) from error
            if (
                isinstance(offer, bool)
                or not isinstance(offer, Integral)
                or not 0 <= int(offer) <= MAX_OFFER
            ):
                raise BrokenBanker(
                    self.name,
                    f"in round {view.round} it returned {offer!r:.60}, but an offer is an int "
                    f"number of cents, from 0 to {MAX_OFFER:,}",
                )
            return MakeOffer(int(offer))

        return move


@frozen
class ReplacementBanker:
    """One of our formulas, finishing a game that an outside banker began."""

    name: str
    formula: Formula

    def for_one_game(self) -> BankerMove:
        return lambda view, noise: MakeOffer(self.formula.offer_for(view, noise))
