"""What a host decides before a show, and the marks that are given during it."""

from typing import Literal

from attrs import frozen

from engine.hosting.questions import Question


@frozen
class Plan:
    teams: tuple[str, ...] = ()
    game_each: bool = False
    """Whether each team has games of its own, and does not take turns in shared ones."""
    questions: tuple[Question, ...] = ()
    wrong: Literal["pass", "dealer"] = "pass"
    """After a wrong answer the turn passes, or the dealer picks the case."""
    shows_mean: bool = False
    display: int = 0
    full_screen: bool = False
    one_screen: bool = False
    """Whether the host has no console, and runs the show from the room's screen."""

    @property
    def takes_turns(self) -> bool:
        return bool(self.teams) and not self.game_each


@frozen
class Mark:
    game: int
    pick: int
    """How many cases had been opened."""
    question: int
    team: str
    right: bool
