"""Whose taste for risk an explanation speaks of."""

from typing import NamedTuple

from engine.games.briefcases.edition import Edition
from engine.store.settings import load_settings
from sims.taste import Taste, typical_tastes, typical_wealth


class ComparedTastes(NamedTuple):
    """Three typical players, scaled to the board, and the person's own taste if it is set."""

    wealth: int
    own: Taste | None = None

    @classmethod
    def of(
        cls, edition: Edition, risk: float | None = None, wealth: int | None = None
    ) -> "ComparedTastes":
        """What is not given is remembered, or else typical."""
        settings = load_settings()
        risk = settings.risk if risk is None else risk
        wealth = settings.wealth if wealth is None else wealth
        own = None if risk is None else Taste(risk, wealth or 0)
        return cls(wealth or typical_wealth(edition.prizes), own)

    @property
    def judged_at(self) -> int:
        """The wealth at which a risk aversion is quoted: the person's own, if they have a taste."""
        return self.own.wealth if self.own else self.wealth

    def describe(self, name: str, edition: Edition) -> str:
        taste = self.tastes[name]
        if taste.wealth == self.judged_at and name != "You":
            return f"{name} (risk {taste.risk:g})"
        return f"{name} (risk {taste.risk:g}, wealth {edition.money(taste.wealth)})"

    @property
    def tastes(self) -> dict[str, Taste]:
        typical = {name.capitalize(): taste for name, taste in typical_tastes(self.wealth).items()}
        return typical | {"You": self.own} if self.own else typical
