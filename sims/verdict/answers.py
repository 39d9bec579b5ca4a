"""The best of all the answers that are open at an offer."""

from typing import Literal, NamedTuple

from sims.solver.counter import CounterValue, counter_value
from sims.solver.value import is_as_good
from sims.taste import Taste
from sims.verdict.situation import Situation
from sims.verdict.worth import Worth, worth_of

Answer = Literal["deal", "no deal", "counter"]


class Verdict(NamedTuple):
    situation: Situation
    taste: Taste
    worth: Worth

    @classmethod
    def on(cls, situation: Situation, taste: Taste) -> "Verdict":
        return cls(situation, taste, worth_of(situation, taste))

    @property
    def play_on(self) -> float:
        return self.worth.play_on

    @property
    def should_deal(self) -> bool:
        """Whether a deal is at least as good as no deal."""
        return self.situation.offer >= round(self.play_on, 3)

    @property
    def better_counter(self) -> CounterValue | None:
        """The best counter-offer, if one is open and it beats both other answers."""
        if not self.situation.has_counter:
            return None
        counter = self.counter()
        return (
            None if is_as_good(max(self.situation.offer, self.play_on), counter.value) else counter
        )

    @property
    def best(self) -> tuple[Answer, float]:
        """The best answer, with its value."""
        if counter := self.better_counter:
            return "counter", counter.value
        return ("deal", self.situation.offer) if self.should_deal else ("no deal", self.play_on)

    def counter(self, price: int | None = None) -> CounterValue:
        """The worth of a counter-offer, by default at the best round price."""
        position, offer = self.situation.position, self.situation.offer
        return counter_value(position, self.taste, offer, self.worth.without_counter, price)
