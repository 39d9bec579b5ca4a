"""All that is fixed before a show begins."""

from typing import Literal

from attrs import frozen

from engine.core.header import LONGEST_NAME
from engine.errors import BadRequest
from engine.quiz.question import Question
from engine.words.translation import _

MOST_CONTESTANTS = 200


@frozen
class Phones:
    """The settings of a show in which everybody plays."""

    code: str
    """The show's code, which is in the address so that only those who see the screen can join."""
    bind: str | None = None
    port: int | None = None
    """The address and the port that the host asked for.

    An event says where the server really is.
    """
    timer: int | None = None
    """The seconds that people have for each answer."""
    decimal_mark: str = "."
    """The decimal mark of the quiz, which decides whether 1,500 is a large number or a small one.
    """
    pause: float | None = None
    """The seconds for which a result stays, at the program's own pace. None if the host leads."""


@frozen
class Member:
    """One line of a class list."""

    name: str
    team: str = ""


@frozen
class Plan:
    title: str = ""
    """The quiz's name. A show with none goes by the name of its edition."""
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
    games: int | None = None
    """The number of games after which the show ends by itself."""
    asks_each_once: bool = False
    """Whether the questions are spread over those games. If not, there is one before each pick."""
    roster: tuple[Member, ...] = ()
    """The class list. If there is one, a phone can join only with a name from it."""
    prizes: tuple[str, ...] = ()
    """The real prizes, from the best to the worst, which people choose from at the end."""
    scores_winnings_alone: bool = False
    """Whether right answers play no part in a score, as in a show of an older format."""

    @property
    def runs_itself(self) -> bool:
        return self.phones is not None and self.phones.pause is not None

    @property
    def everybody_plays(self) -> bool:
        """Whether each person answers every question and offer, or one plays at a time."""
        return self.phones is not None

    @property
    def takes_turns(self) -> bool:
        return bool(self.teams) and not self.game_each and not self.everybody_plays


@frozen
class ShowHeader:
    """The first line of a show's file."""

    id: str
    plugin: str
    plan: Plan
    contestants: tuple[str, ...] = ()
    """The contestants who were named ahead, in order."""

    def usual_name(self, number: int) -> str:
        """Who plays a game, unless the host names somebody else."""
        teams = self.plan.teams
        if self.plan.everybody_plays:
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
