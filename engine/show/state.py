"""A show at one moment. It comes only from folding the show's events."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from attrs import Factory, frozen

from engine.core.game import AnyGame, Seat
from engine.core.header import Header
from engine.core.hostable import HostingRules, hosting_rules
from engine.show.events import (
    NO_PHONE,
    Address,
    Answered,
    GameMoved,
    Mark,
    Showing,
    Step,
    TeamShare,
)
from engine.show.plan import Plan, ShowHeader


@frozen
class Person:
    """Somebody on a phone, a contestant, or a team that gives one answer together."""

    number: int
    """The person's number, counting from 1 in the order of joining."""
    name: str
    team: str
    token_hash: str
    removed_from: int | None = None
    """If the host has removed them, the number of the first game that they have no part in."""
    missed_games: tuple[int, ...] = ()
    """The games that were finished between their removal and their return."""
    claim_hash: str = ""
    is_seat_open: bool = False
    earlier_tokens: tuple[str, ...] = ()
    """The hashes of the phones that have lost this seat."""

    @property
    def has_no_phone(self) -> bool:
        return self.token_hash == NO_PHONE


@frozen
class MarkedQuestion:
    game: int
    pick: int
    """How many picks had been made in that game."""
    question: int
    """Its place in the quiz."""
    marks: Mapping[int, Mark]
    """The mark of each person who was asked, by their number."""
    is_withdrawn: bool = False


@frozen
class Decisions:
    """Everybody's answers to one offer or to the swap."""

    options: tuple[str, ...]
    answers: Mapping[int, str]
    """The answer of each person who was asked, by their number. It is empty if they gave none."""
    for_fun: Mapping[int, str]


@frozen
class HostedGame:
    header: Header
    state: Any
    person: int | None
    """The person who plays it, or None if it is shared."""
    moves: tuple[GameMoved, ...] = ()
    decisions: tuple[Decisions, ...] = ()
    is_dropped: bool = False
    is_cut_short: bool = False
    kept_shares: tuple[TeamShare, ...] | None = None

    @property
    def number(self) -> int:
        return self.header.show.number if self.header.show else 0


@frozen
class ShowState:
    header: ShowHeader
    plugin: AnyGame
    people: Mapping[int, Person] = Factory(dict)
    games: tuple[HostedGame, ...] = ()

    step: Step = Step.LOBBY
    person: int | None = None
    """Whose turn it is, unless it is everybody's."""
    question: int | None = None
    """The place in the quiz of the question that is waiting for its marks."""
    answers: Mapping[int, str] = Factory(dict)
    """The answers that have been given in this step, and can still be changed."""
    decimal_marks: Mapping[int, str] = Factory(dict)
    """How each person's phone writes numbers, where it has said."""
    held_answers: Mapping[int | None, tuple[Answered, ...]] = Factory(dict)
    """The answers to a question that an undo took down. They count when it is asked again."""

    marked: tuple[MarkedQuestion, ...] = ()
    questions_skipped: int = 0
    pickers: tuple[int, ...] = ()
    """Whose pick each one has been, in order."""
    last_closed: Decisions | None = None
    """The decisions that closed last, or None if a question has closed since."""
    prizes_taken: Mapping[int, int] = Factory(dict)
    """The place in the plan's list of each person's real prize, by the person's number."""

    is_paused: bool = False
    showing: Showing = Showing.NOTHING
    shows_fingerprint: bool = False
    is_playing_on: bool = False
    is_door_shut: bool = False
    addresses: tuple[Address, ...] = ()
    """Every address that the server has had, with the present one last."""
    sheets: frozenset[str] = frozenset()
    """The hashes of the spreadsheets that have been written."""

    @property
    def plan(self) -> Plan:
        return self.header.plan

    @property
    def address(self) -> Address | None:
        return self.addresses[-1] if self.addresses else None

    @property
    def hosting(self) -> HostingRules:
        return hosting_rules(self.plugin)

    @property
    def game(self) -> HostedGame:
        """The game that is on, or was the last."""
        return self.games[-1]

    @property
    def last_counted_game(self) -> HostedGame:
        """The latest game that was not dropped."""
        return next((game for game in reversed(self.games) if not game.is_dropped), self.game)

    @property
    def view(self) -> Any:
        return self.plugin.view(self.game.state)

    @property
    def turn(self) -> Seat | None:
        """Whose move it is in the game, or None between games."""
        if not self.games or self.game.is_dropped:
            return None
        return self.plugin.turn(self.game.state)

    @property
    def finished_games(self) -> list[HostedGame]:
        return [game for game in self.games if self.plugin.turn(game.state) is None]

    @property
    def next_number(self) -> int:
        return self.game.number + 1 if self.games else 1

    @property
    def next_name(self) -> str:
        """Who plays next, unless the host names somebody else."""
        return self.header.usual_name(len(self.finished_games) + 1)

    @property
    def questions_used(self) -> int:
        return len(self.marked) + self.questions_skipped

    @property
    def seed(self) -> int:
        return self.games[0].header.seed or 0

    @property
    def shows_result(self) -> bool:
        return self.step is Step.ANSWER or self.showing is Showing.RESULT

    @cached_property
    def present(self) -> list[int]:
        """The numbers of the people who have not been removed."""
        return [number for number, person in self.people.items() if person.removed_from is None]
