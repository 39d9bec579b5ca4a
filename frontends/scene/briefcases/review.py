"""A review in plain words. It imports NumPy, so a screen asks for it in the background."""

from collections.abc import Iterator
from math import inf

from engine.amounts.formatting import format_estimate
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.view import View
from engine.words.text import listed
from frontends.scene.briefcases.advice import coin_toss
from frontends.scene.toolkit.pages import Section
from sims.review.grading import Review, review_games, risk_range
from sims.review.tastes import ComparedTastes
from sims.solver.advice import break_even_risk
from sims.solver.position import Position
from sims.solver.value import is_as_good, play_on
from sims.taste import Taste, typical_tastes

_WORKING = "working it out…"
_VERDICTS = (
    "Neutral, moderate and cautious players all refuse.",
    "A cautious player deals; neutral and moderate ones refuse.",
    "Moderate and cautious players deal; a neutral one refuses.",
    "Neutral, moderate and cautious players all deal.",
)
"""By how many of them deal, since whoever is more cautious deals sooner."""


class Debrief:
    """The late rounds are quick to solve and the early ones slow, so it fills in from the end."""

    def __init__(self, view: View, judges: ComparedTastes) -> None:
        self._view, self._edition, self._judges = view, view.edition, judges
        self._calls = list(answered_offers(view))
        self._break_evens: dict[AnsweredOffer, float] = {}
        self._verdicts: dict[AnsweredOffer, str] = {}
        self._taste: Taste | None = None
        self.review: Review | None = None

    def drafts(self) -> Iterator[tuple[Section, ...]]:
        for call in reversed(self._calls):
            position = Position(self._edition, call.prizes)
            self._break_evens[call] = break_even_risk(position, call.offer, self._judges.judged_at)
            tastes = typical_tastes(self._judges.wealth).items()
            takers = [
                name for name, taste in tastes if is_as_good(call.offer, play_on(position, taste))
            ]
            self._verdicts[call] = _VERDICTS[len(takers)]
            yield self._sections()
        self._taste = self._judges.own or self._kindest_taste()
        yield self._sections()
        (self.review,) = review_games([self._view], self._taste)
        yield self._sections()

    def _kindest_taste(self) -> Taste:
        """One for which every choice was right, or else the typical one that they cost least."""
        wealth = self._judges.wealth
        if (span := risk_range(self._break_evens.items())) is None:
            return min(
                typical_tastes(wealth).values(),
                key=lambda taste: sum(self._cost(call, taste) for call in self._calls),
            )
        low, high = span
        margin = min(0.1, (high - low) / 2)
        return Taste(round(min(max(1.0, low + margin), high - margin), 2), wealth)

    def _cost(self, call: AnsweredOffer, taste: Taste) -> float:
        value = play_on(Position(self._edition, call.prizes), taste)
        chosen, other = (call.offer, value) if call.dealt else (value, call.offer)
        return 0.0 if is_as_good(chosen, other) else other - chosen

    def _sections(self) -> tuple[Section, ...]:
        rounds = tuple((f"Round {call.round}", self._about(call)) for call in self._calls)
        judged = ""
        if self._taste:
            wealth = self._edition.money(self._taste.wealth)
            judged = f", judged at risk {self._taste.risk:g} with wealth of {wealth}"
        return (
            Section("The kind of player", (("", self._lead() if self._taste else _WORKING),)),
            Section(f"Mistakes and luck{judged}", self._split()),
            *([Section("The offers", rounds)] if rounds else []),
        )

    def _lead(self) -> str:
        if not self._calls:
            return "No offer has been answered yet."
        if (span := risk_range(self._break_evens.items())) is None:
            return "There is no single taste for risk for which all of these choices were right."
        (low, high), wealth = span, self._judges.judged_at
        if (low, high) == (-inf, inf):
            return "These choices were right for any believable taste for risk."
        who, reach = _kind_of_player(low, high), _reach(low, high)
        edge, end = (low, "boldest") if low > -inf else (high, "most cautious")
        sure, toss = coin_toss(Taste(edge, wealth), Position.start_of(self._edition))
        return (
            f"These choices were right for a {who} player: risk aversion {reach}, with wealth of "
            f"{self._edition.money(wealth)}. The {end} of them would find a sure {sure} "
            f"just as good as {toss}."
        )

    def _about(self, call: AnsweredOffer) -> str:
        said = f"{'Took' if call.dealt else 'Refused'} {self._edition.money(call.offer)}"
        if call not in self._verdicts:
            return f"{said}; {_WORKING}"
        if self._taste is None:
            return f"{said}. {self._verdicts[call]}"
        value = play_on(Position(self._edition, call.prizes), self._taste)
        cost = self._cost(call, self._taste)
        best = f"Best: {'deal' if call.dealt != bool(cost) else 'no deal'}"
        verdict = f"{best}, so that cost {self._estimate(cost)}" if cost else f"{best}, as played"
        worth = f"playing on was worth {self._estimate(value)}"
        return f"{said}; {worth}. {verdict}. {self._verdicts[call]}"

    def _split(self) -> tuple[tuple[str, str], ...]:
        if (review := self.review) is None:
            return (("", _WORKING),)
        currency, won = self._edition.currency, review.winnings
        return (
            ("Worth at the start", self._estimate(100 * review.start_value)),
            ("Mistakes", self._estimate(-100 * review.mistakes)),
            ("Luck", format_estimate(100 * review.luck, currency, signed=True)),
            ("Winnings", "not settled yet" if won is None else self._edition.money(100 * won)),
            *(("", caveat) for caveat in review.caveats),
        )

    def _estimate(self, cents: float) -> str:
        return format_estimate(cents, self._edition.currency)


def drafts(view: View, judges: ComparedTastes) -> Iterator[tuple[Section, ...]]:
    return Debrief(view, judges).drafts()


def _kind_of_player(low: float, high: float) -> str:
    """In words, for a range of risk aversion."""
    risks = {name: taste.risk for name, taste in typical_tastes(0).items()}
    if typical := [name for name, risk in risks.items() if low <= risk <= high]:
        return listed(typical, "or")
    if high < risks["moderate"]:
        return "risk-loving" if high < risks["neutral"] else "fairly bold"
    return "very cautious" if low > risks["cautious"] else "fairly cautious"


def _reach(low: float, high: float) -> str:
    if low == -inf:
        return f"up to {high:.2f}"
    return f"from {low:.2f} up" if high == inf else f"from {low:.2f} to {high:.2f}"
