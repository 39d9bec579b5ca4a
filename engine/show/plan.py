"""All that is fixed before a show begins."""

from typing import Literal

from attrs import frozen

from engine.core.header import FIRST_MOVE, LONGEST_NAME
from engine.errors import BadRequest
from engine.words.translation import _

MOST_CONTESTANTS = 200
LETTERS = "ABCDEF"
"""They name a question's choices."""


@frozen
class Question:
    text: str
    answer: str
    choices: tuple[str, ...] = ()
    other_answers: tuple[str, ...] = ()
    """They are right too. Where there are choices, every answer is one of them, to the letter."""

    @property
    def answers(self) -> tuple[str, ...]:
        return self.answer, *self.other_answers

    @property
    def right_choices(self) -> list[int]:
        """Their places. A show of the first format may have its answer in another letter case."""
        choices = list(enumerate(self.choices))
        exact = [place for place, choice in choices if choice in self.answers]
        answer = self.answer.casefold()
        return exact or [place for place, choice in choices if choice.casefold() == answer][:1]


@frozen
class Phones:
    """For a show in which everybody plays on a phone."""

    code: str
    """It is part of the address, so that only those who see the room's screen can join."""
    bind: str | None = None
    port: int | None = None
    """These two are what the host asked for. Where the server really is, an event says."""
    timer: int | None = None
    """The seconds that people have for each answer."""
    decimal_mark: str = "."
    """It decides whether a typed answer of 1,500 is a large number or a small one."""


@frozen
class Plan:
    teams: tuple[str, ...] = ()
    game_each: bool = False
    """Whether each team has games of its own, and does not take turns in shared ones."""
    questions: tuple[Question, ...] = ()
    wrong: Literal["pass", "dealer"] = "pass"
    """After a wrong answer the turn passes, or the dealer picks the case."""
    shuffles_questions: bool = False
    shows_mean: bool = False
    display: int = 0
    full_screen: bool = False
    one_screen: bool = False
    """Whether the host has no console, and runs the show from the room's screen."""
    phones: Phones | None = None

    @property
    def takes_turns(self) -> bool:
        return bool(self.teams) and not self.game_each and not self.phones


@frozen
class ShowHeader:
    """The first line of a show's file."""

    id: str
    plugin: str
    plan: Plan
    contestants: tuple[str, ...] = ()
    """Those who were named ahead, in order."""
    since: int = FIRST_MOVE
    """The moves before this seq were carried over from a show of the first format."""

    @property
    def is_carried_over(self) -> bool:
        return self.since > FIRST_MOVE

    def usual_name(self, number: int) -> str:
        """Who plays a game, unless the host names somebody else."""
        teams = self.plan.teams
        if self.plan.phones:
            return ""
        if self.plan.takes_turns:
            return ", ".join(teams)[:LONGEST_NAME]
        if teams:
            return teams[(number - 1) % len(teams)]
        if number <= len(self.contestants):
            return self.contestants[number - 1]
        return f"Contestant {number}"


def check_players(contestants: tuple[str, ...], teams: tuple[str, ...]) -> None:
    if len(contestants) + len(teams) > MOST_CONTESTANTS:
        raise BadRequest(_("A show has at most {most} contestants.", most=MOST_CONTESTANTS))
    if contestants and teams:
        raise BadRequest(_("A show has contestants or teams, but not both."))
    if len(set(map(str.casefold, teams))) < len(teams):
        raise BadRequest(_("Two teams have the same name."))
