"""Advice on one offer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.header import Occupant
from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from engine.words.text import listed
from engine.words.translation import _, ngettext
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.solver.value import is_tie
from sims.taste import Taste
from sims.verdict.answers import Answer, Verdict
from sims.verdict.break_even import break_even_risk
from sims.verdict.next_offer import likely_range, next_offers
from sims.verdict.situation import (
    Situation,
    caveats,
    edition_faced,
    is_exact,
    is_formula,
    main_caveats,
)


@frozen
class TasteVerdict:
    risk: float
    wealth: Cents
    advice: Answer | None
    """The best answer, or None if this taste cannot bear the lowest prize."""


@frozen
class Advice:
    round: int
    mean: Cents
    offer: Cents
    play_on: Cents
    advice: str
    """Either "deal" or "no deal"."""
    tie: bool
    """Whether the other choice is just as good."""
    next_offer_higher: float | None
    """The chance that the next offer is higher, or None at the last offer."""
    next_offer_low: Cents | None
    next_offer_high: Cents | None
    """The range of nine next offers in ten. It is None at the last, or if no formula makes them."""
    break_even_risk: float | None
    """The deal is right at this risk or more. None if it is right, or wrong, at every risk."""
    counter: Cents | None
    """The best price, if a counter-offer is open and is better than both other answers."""
    counter_chance: float | None
    risk: float
    wealth: Cents
    exact: bool
    caveats: tuple[str, ...]
    verdicts: tuple[TasteVerdict, ...]
    """The best answer for each of the tastes that were compared."""


def position_at_offer(edition: Edition, prizes: Sequence[int]) -> Position:
    """The position with these prizes left.

    Raises `BadRequest` unless the banker would call then.
    """
    board = Counter(edition.prizes)
    for amount, times in Counter(prizes).items():
        if amount not in board:
            known = "; ".join(map(edition.money, board))
            raise BadRequest(
                _(
                    "{prize} is not on the board. List prizes from: {prizes}.",
                    prize=edition.money(amount),
                    prizes=known,
                )
            )
        if times > board[amount]:
            raise BadRequest(
                ngettext(
                    "{prize} is listed {times} times, but is on the board only once.",
                    "{prize} is listed {times} times, but is on the board {count} times.",
                    board[amount],
                    prize=edition.money(amount),
                    times=times,
                )
            )
    if len(prizes) not in edition.left_at_offer:
        raise BadRequest(
            _(
                "No offer is made with {count} left. List every prize still in play, the "
                "player's own included: {counts} of them.",
                count=len(prizes),
                counts=listed(edition.left_at_offer, "or"),
            )
        )
    return Position(edition, tuple(sorted(prizes)))


class Question(NamedTuple):
    """An offer to advise on."""

    situation: Situation
    edition: Edition
    """The game's own, whose banker may not be the one that is assumed."""
    banker: Occupant | None = None
    is_gamble: bool = False

    @classmethod
    def in_game(cls, view: View, banker: Occupant | None) -> "Question":
        return cls(Situation.being_asked(view, banker), view.edition, banker, view.deal is not None)

    @classmethod
    def about(cls, edition: Edition, prizes: Sequence[int], offer: int | None) -> "Question":
        """Makes a question. With no `offer`, the edition's banker makes his usual one."""
        position = position_at_offer(edition_faced(edition, None), prizes)
        offer = usual_offer(position) if offer is None else offer
        return cls(Situation.at_offer(position, offer), edition)

    @property
    def knows_next_offers(self) -> bool:
        return is_formula(self.banker) and self.situation.edition == self.edition

    @property
    def caveats(self) -> tuple[str, ...]:
        return caveats(self._own_position, self.banker)

    @property
    def main_caveats(self) -> tuple[str, ...]:
        return main_caveats(self._own_position, self.banker)

    @property
    def _own_position(self) -> Position:
        return Position(self.edition, self.situation.position.prizes)


def advise(question: Question, taste: Taste, compared: Iterable[Taste] = ()) -> Advice:
    situation = question.situation
    position, offer, verdict = situation.position, situation.offer, Verdict.on(situation, taste)
    break_even = break_even_risk(situation, taste.wealth, [taste])
    counter, higher, low, high = verdict.better_counter, None, None, None
    if position.later_rounds:
        higher = next_offers(situation).share_between(offer + 1, inf)
        if question.knows_next_offers:
            low, high = likely_range(next_offers(situation))
    return Advice(
        round=_round_of(position),
        mean=position.mean,
        offer=offer,
        play_on=verdict.play_on,
        advice="deal" if verdict.should_deal else "no deal",
        tie=is_tie(offer, verdict.play_on),
        next_offer_higher=higher,
        next_offer_low=low,
        next_offer_high=high,
        break_even_risk=break_even if abs(break_even) < inf else None,
        counter=counter.price if counter else None,
        counter_chance=counter.chance if counter else None,
        risk=taste.risk,
        wealth=taste.wealth,
        exact=is_exact(position, question.banker) and question.knows_next_offers,
        caveats=question.caveats,
        verdicts=tuple(_verdict_for(situation, one) for one in compared),
    )


def _verdict_for(situation: Situation, taste: Taste) -> TasteVerdict:
    is_defined = taste.is_defined_for(situation.position.prizes[0])
    answer = Verdict.on(situation, taste).best[0] if is_defined else None
    return TasteVerdict(taste.risk, taste.wealth, answer)


def usual_offer(position: Position) -> int:
    return position.banker.offer(_round_of(position), position.prizes)


def _round_of(position: Position) -> int:
    return 1 + sum(left > len(position.prizes) for left in position.edition.left_at_offer)


def worth_of_coin_toss(position: Position, taste: Taste) -> int:
    """The sure amount, to three digits, that is as good as a toss for the lowest or top prize."""
    prizes = position.prizes[0], position.prizes[-1]
    utility = Utility(taste, *prizes)
    sure = round(utility.sure_amount(utility(prizes).mean()))
    return round(sure, min(0, 3 - len(str(sure))))
