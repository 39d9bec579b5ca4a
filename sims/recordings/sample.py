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
    twists: int = 0
    """How many offers were left out, as they were not plain cash at the end of a round."""

    @classmethod
    def of(cls, logs: Iterable[Log], like: Edition | None = None) -> "Sample":
        """Forks, other kinds of game, and games with no answered offer are left out."""
        games, left_out, twists = [], 0, 0
        for log in logs:
            header, offers = log.table.header, []
            if counts_as_data(header):
                answered = list(answered_offers(log.table.view))
                offers = [offer for offer in answered if not offer.twist]
                twists += len(answered) - len(offers) + log.table.view.swap_offers
            if not offers:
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
            like,
            [offers for _, offers in sorted(games, key=lambda game: game[0])],
            left_out,
            twists,
        )
