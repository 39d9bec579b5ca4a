"""The games that a model is fitted to."""

from collections.abc import Iterable

from attrs import frozen

from engine.core.header import Header
from engine.errors import BadFile, DealhouseError
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.edition import Edition
from engine.store.home import natural_order
from engine.store.logs.reader import Log


def counts_as_data(header: Header) -> bool:
    """A fork repeats its parent's choices, and other games have no offers."""
    return isinstance(header.rules, Edition) and header.origin.kind != "fork"


@frozen
class Sample:
    edition: Edition
    games: list[list[AnsweredOffer]]
    """Each game's answered offers, in the order of the games' ids."""
    left_out: int = 0

    @classmethod
    def of(cls, logs: Iterable[Log], like: Edition | None = None) -> "Sample":
        """Forks, other kinds of game, and games with no answered offer are left out."""
        games, left_out = [], 0
        for log in logs:
            header = log.table.header
            if not (
                offers := list(answered_offers(log.table.view)) if counts_as_data(header) else []
            ):
                left_out += 1
                continue
            like = like or header.rules
            if (header.rules.prizes, header.rules.rounds) != (like.prizes, like.rounds):
                raise BadFile(
                    log.path, f"is on another board than {like.name}: fit one edition at a time"
                )
            games.append((natural_order(header.id), offers))
        if like is None or not games:
            raise DealhouseError("These logs hold no answered offer to fit to. Forks do not count.")
        return cls(
            like, [offers for _, offers in sorted(games, key=lambda game: game[0])], left_out
        )
