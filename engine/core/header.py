"""The first line of a log: all that is fixed before the first move."""

import secrets
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, Literal, Protocol, Self

from attrs import evolve, frozen

from engine.core.dealer import MAX_SEED, Stream
from engine.core.game import AnyGame, Command, Rules, Seat
from engine.errors import BadRequest
from engine.words.translation import _

HEADER_TYPE = "GameStarted"
FIRST_MOVE = 2
"""The header is seq 1, so that in a log as written each seq is its line's number."""
LONGEST_NAME = 60


@frozen
class Occupant:
    """Who sits in a seat. `verify` checks a formula's moves. An outside banker counts as a bot."""

    kind: Literal["person", "bot", "formula", "recording"]
    name: str | None = None
    since: int = FIRST_MOVE
    """The seat's moves before this seq were inherited from a recording."""


@frozen
class Seats:
    player: Occupant
    dealer: Occupant
    banker: Occupant | None = None

    def of(self, seat: Seat) -> Occupant | None:
        occupant: Occupant | None = getattr(self, seat, None)
        return occupant


@frozen
class Origin:
    kind: Literal["played", "bot", "import", "fork"] = "played"
    parent: str | None = None
    """For a fork, the id of the game that it branches from."""
    at: int | None = None
    """For a fork, the last seq that it shares with its parent."""
    source: str | None = None
    """For an import, a tournament game or a daily game, where it came from."""

    @property
    def daily(self) -> str | None:
        """The date, if this is the first try at a daily game."""
        first, _space, date = (self.source or "").partition(" ")
        return date if (self.kind, first) == ("played", "daily") else None


@frozen
class Show:
    """Games that are played in turn before one audience."""

    id: str
    number: int
    contestants: tuple[str, ...] = ()


@frozen
class Detail:
    """Something that a record says of its player, such as their age."""

    heading: str
    text: str


@frozen
class PublicHeader:
    """The part of a header that screens may see."""

    game: str
    rules: Any
    seats: Seats
    origin: Origin
    unrecorded: tuple[str, ...]
    fingerprint: str | None
    contestant: str | None
    id: str
    is_hosted: bool


@frozen
class Header:
    game: str
    """A built-in name such as "us", or the name in the user's file."""
    plugin: str
    rules: Any
    seats: Seats
    seed: int | None
    id: str
    started: str
    origin: Origin = Origin()
    unrecorded: tuple[str, ...] = ()
    fingerprint: str | None = None
    salt: str | None = None
    show: Show | None = None
    contestant: str | None = None
    """The player's name, in a show or not."""
    details: tuple[Detail, ...] = ()
    no_advice: bool = False

    @property
    def outside_banker(self) -> str | None:
        """The name of the banker that the game began with, if it is someone's own code."""
        banker = self.seats.banker
        return banker.name or "" if banker and banker.kind == "bot" else None

    @property
    def is_named_by_number(self) -> bool:
        return self.show is not None and _number_in(self.contestant or "") is not None

    @property
    def player_name(self) -> str | None:
        return self.contestant and translated_name(self.contestant)

    @property
    def public(self) -> PublicHeader:
        return PublicHeader(
            self.game,
            self.rules,
            self.seats,
            self.origin,
            self.unrecorded,
            self.fingerprint,
            self.player_name,
            self.id,
            self.show is not None,
        )


BankerMove = Callable[[Any, Stream], Command | None]
"""Gives the banker's command, from the public view and seeded noise."""


class OutsideBanker(Protocol):
    """A banker that is not part of the rules, and so is not saved with them."""

    @property
    def name(self) -> str: ...

    def for_one_game(self) -> BankerMove: ...


@frozen
class Setup:
    """A game that is ready to start: its name, its plugin and its rules."""

    name: str
    game: AnyGame
    rules: Any
    banker: OutsideBanker | None = None

    def with_options(self, **options: str | None) -> Self:
        rules = self.rules
        for option, value in options.items():
            if value is not None:
                rules = self.game.with_option(rules, option, value.strip().lower())
        return evolve(self, rules=rules)


PERSON = Occupant("person")


def fresh_seed() -> int:
    return secrets.randbits(53)  # survives any JSON reader


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return fresh_seed()
    if not hasattr(seed, "__index__") or not 0 <= seed <= MAX_SEED:
        raise BadRequest(f"A seed is a whole number from 0 to {MAX_SEED}.")
    return int(seed)


def checked_name(name: str) -> str:
    if not isinstance(name, str) or not 0 < len(name.strip()) <= LONGEST_NAME:
        raise BadRequest(_("A contestant's name has 1 to {most} characters.", most=LONGEST_NAME))
    return name.strip()


def translated_name(name: str) -> str:
    """A contestant's name in the language in use. Only a default such as "Contestant 2" changes."""
    number = _number_in(name)
    return name if number is None else _("Contestant {number}", number=number)


def _number_in(name: str) -> str | None:
    word, _space, number = name.partition(" ")
    return number if word == "Contestant" and number.isdecimal() else None


def new_header(setup: Setup, seed: int | None = None, player: Occupant = PERSON) -> Header:
    seed = checked_seed(seed)
    layout = opening_draw(setup.game, setup.rules, seed)
    salt = None if layout is None else secrets.token_hex(16)
    formula = setup.game.banker(setup.rules)
    banker = Occupant("formula", formula) if formula else None
    if setup.banker:
        banker = Occupant("bot", setup.banker.name)
    return Header(
        game=setup.name,
        plugin=setup.game.name,
        rules=setup.rules,
        seats=Seats(player, Occupant("formula"), banker),
        seed=seed,
        id=secrets.token_hex(8),
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        origin=Origin("bot" if player.kind == "bot" else "played"),
        fingerprint=fingerprint(salt, layout) if salt and layout else None,
        salt=salt,
    )


def opening_draw(game: AnyGame, rules: Rules, seed: int) -> tuple[int, ...] | None:
    """The layout, in a game that begins with a draw."""
    state = game.start(rules)
    return game.draw(state).deal(seed) if game.turn(state) is Seat.DEALER else None


def fingerprint_text(salt: str, layout: Sequence[int | None]) -> str:
    return f"{salt}:{','.join(map(str, layout))}"


def fingerprint(salt: str, layout: Sequence[int | None]) -> str:
    return sha256(fingerprint_text(salt, layout).encode(errors="replace")).hexdigest()
