"""For the authors of games."""

from frontends.api.session import GameName


def check_conformance(game: GameName, *, games: int = 20) -> None:
    """Play an installed game at random, and raise `AssertionError` if it breaks the protocol."""
    from engine import conformance
    from engine.store.rule_files import find_setup

    conformance.check_conformance(find_setup(game), games)
