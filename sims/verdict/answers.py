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
        """As between deal and no deal."""
        return self.situation.offer >= round(self.play_on, 3)

    @property
    def better_counter(self) -> CounterValue | None:
        """The best one, if it is open and beats both other answers."""
        if not self.situation.has_counter:
            return None
        counter = self.counter()
        return (
            None if is_as_good(max(self.situation.offer, self.play_on), counter.value) else counter
        )

    @property
    def best(self) -> tuple[Answer, float]:
        """With its value."""
        if counter := self.better_counter:
            return "counter", counter.value
        return ("deal", self.situation.offer) if self.should_deal else ("no deal", self.play_on)

    def counter(self, price: int | None = None) -> CounterValue:
        """With no `price`, it is the best round one."""
        position, offer = self.situation.position, self.situation.offer
        return counter_value(position, self.taste, offer, self.worth.without_counter, price)
