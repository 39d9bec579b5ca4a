"""For the authors of games."""

from frontends.api.arguments import GameName, count_of, setup_of


def check_conformance(game: GameName, *, games: int = 20) -> None:
    """Play an installed game at random, and raise `AssertionError` if it breaks the protocol."""
    from engine import conformance

    conformance.check_conformance(setup_of(game), count_of("games", games))
