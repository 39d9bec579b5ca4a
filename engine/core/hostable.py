"""What a game must supply, beyond the `Game` protocol, to be played in a hosted show."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from engine.core.game import AnyGame, Command, Event, Seat
from engine.errors import BadRequest


class Delay(NamedTuple):
    """How long the room takes over something that has happened, in seconds from that moment."""

    until_known: float = 0.0
    """The suspense, during which no phone may give it away."""
    until_over: float = 0.0
    """After this the show can go on."""


class HostingRules(Protocol):
    def picks_made(self, view: Any) -> int: ...

    def is_picking(self, view: Any) -> bool:
        """Whether the player is about to make a pick that a right answer must earn."""

    def has_mean(self, view: Any) -> bool:
        """Whether there is a mean that the room may be shown."""

    def score(self, view: Any, first_rules: Any) -> int | None:
        """The winnings, on the scale of the show's first game, or None until they are settled."""

    def score_unit(self, rules: Any) -> int:
        """The number of cents that a score is rounded to a multiple of, when teams share it."""

    def next_rules(self, view: Any) -> Any:
        """The rules of the game that follows this finished one."""

    def has_answered_offer(self, view: Any) -> bool: ...

    def move_to_finish(self, view: Any) -> tuple[Seat, Command] | None:
        """The next move of a game that is played out with nobody answering. None is any pick."""

    def check_suits_phones(self, rules: Any) -> None:
        """Raises `BadRequest` if the game cannot be played on phones.

        The methods below are for phones.
        """

    def check_offer_suits_phones(self, view: Any, command: Command) -> None:
        """Raises `IllegalMove` if a room on phones cannot be given this offer."""

    def count_offers(self, rules: Any) -> int:
        """How many offers a game with no twists has."""

    def count_picks(self, rules: Any) -> int:
        """How many of a game's picks are earned by a right answer."""

    def delay_after(self, event: Event) -> Delay: ...

    def has_shared_pick(self, view: Any) -> bool:
        """Whether one person makes the player's next move for all. Otherwise each answers alone."""

    def move_of_the_room(self, view: Any) -> Command:
        """How the shared game goes on, whatever each person has answered."""

    def settles(self, answer: str) -> bool:
        """Whether a person who gave this answer is asked no more in this game."""

    def own_moves(self, shared: Any, answers: Sequence[str]) -> Iterator[tuple[Seat, Command]]:
        """One person's game, from the shared state and their answers. "" is for no answer."""


def hosting_rules(game: AnyGame) -> HostingRules:
    rules: HostingRules | None = getattr(game, "hosting", None)
    if rules is None:
        raise BadRequest(f"A game of {game.name} cannot be hosted.")
    return rules
