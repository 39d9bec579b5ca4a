"""The people who play on phones, and their answers. It is part of a show's state."""

from collections.abc import Mapping

from attrs import Factory, frozen

MOST_PEOPLE, LONGEST_PERSONS_NAME, LONGEST_TYPED_ANSWER = 250, 24, 300


@frozen
class Person:
    number: int
    """From 1, in the order of joining. It is never used again."""
    name: str
    team: str
    token_hash: str
    """It is empty while the seat waits for a new phone."""


@frozen
class Ballot:
    """Everybody's answers to one question, offer or swap, once they are closed."""

    game: int
    question: int | None
    """Its place in the quiz, or None for an offer or the swap."""
    possible: tuple[str, ...]
    """There are none where answers are typed."""
    answers: Mapping[int, str]
    """By the number of each person who was asked. It is "" for one who did not answer."""
    right: frozenset[int] = frozenset()
    accepted: frozenset[str] = frozenset()
    """The other typed answers that the host counts as right, each in its plain form."""


@frozen
class Address:
    listening: str
    shown: str
    """The same, unless the server listens on all of the computer's addresses."""
    port: int


@frozen
class Crowd:
    address: Address | None = None
    people: Mapping[int, Person] = Factory(dict)
    joins: int = 0
    is_door_shut: bool = False
    is_started: bool = False
    ballots: tuple[Ballot, ...] = ()
    pickers: tuple[int, ...] = ()
    """Whose pick each one has been, in order."""

    # The rest is about the game's next move, and is cleared when that is made.
    answers: Mapping[int, str] = Factory(dict)
    is_closed: bool = False
    """Whether the answers have become the last of the ballots."""
    is_waiting: bool = False
    """Whether all waits until the host has put the result of that ballot away."""
    picker: int | None = None
    pick: str | None = None
    """As it is typed. It is "" if the dealer is to pick at random."""

    def decisions_in(self, game: int) -> list[Ballot]:
        return [one for one in self.ballots if one.game == game and one.question is None]

    @property
    def questions_asked(self) -> int:
        return sum(ballot.question is not None for ballot in self.ballots)
