"""The games that a model is fitted to."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from attrs import Factory, frozen

from engine.core.header import Header
from engine.errors import BadFile, BadRequest, DealhouseError
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.edition import Edition
from engine.store.home import natural_order
from engine.store.logs.reader import Log
from sims.review.grading import PlayedGame


def counts_as_data(header: Header) -> bool:
    """Whether a game can be fitted to.

    A fork repeats its parent's choices, and other games have no offers.
    """
    return isinstance(header.rules, Edition) and header.origin.kind != "fork"


def without_copies(logs: Iterable[Log]) -> Iterator[Log]:
    """The logs without duplicates, so that one that was handed in twice counts once."""
    first_paths: dict[tuple[object, ...], Path] = {}
    for log in logs:
        header = log.table.header
        # Two records may use the same id, so the layout counts too.
        game = header.id, header.started, header.origin, repr(log.table.moves[:1])
        if game in first_paths:
            warnings.warn(
                f"{log.path} is left out, as it is the same game as {first_paths[game]}.",
                stacklevel=2,
            )
        else:
            first_paths[game] = log.path
            yield log


class Source(NamedTuple):
    """The game that some offers come from."""

    header: Header
    game: PlayedGame
    path: Path


@frozen
class Sample:
    edition: Edition
    games: list[list[AnsweredOffer]]
    """Each game's answered offers, in the order of the games' ids."""
    left_out: int = 0
    twists: int = 0
    """How many offers were left out, as they were not plain cash at the end of a round."""
    sources: list[Source] = Factory(list)
    """One for each of `games`."""
    silent: list[Header] = Factory(list)
    """The headers of the games of Deal or No Deal that have no offer to fit to."""

    @classmethod
    def of(cls, logs: Iterable[Log], like: Edition | None = None) -> "Sample":
        """Collects the offers.

        Forks, other kinds of game, and games with no answered offer are left out.
        """
        games, silent, left_out, twists = [], [], 0, 0
        for log in without_copies(logs):
            header, offers = log.table.header, []
            if counts_as_data(header):
                answered = list(answered_offers(log.table.view))
                offers = [offer for offer in answered if not offer.twist]
                twists += len(answered) - len(offers) + log.table.view.swap_offers
                if not offers:
                    silent.append(header)
            if not offers:
                left_out += 1
                continue
            like = like or header.rules
            if (header.rules.prizes, header.rules.rounds) != (like.prizes, like.rounds):
                raise BadFile(
                    log.path, f"is on another board than {like.name}: fit one edition at a time"
                )
            game = PlayedGame(log.table.view, header.seats.banker)
            games.append((Source(header, game, log.path), offers))
        if like is None or not games:
            raise DealhouseError(
                "These logs hold no answered offer to fit to. What-ifs do not count."
            )
        games.sort(key=lambda game: natural_order(game[0].header.id))
        sources = [source for source, _offers in games]
        return cls(like, [offers for _source, offers in games], left_out, twists, sources, silent)

    def from_round(self, first: int) -> list[list[AnsweredOffer]]:
        """Each game's offers from that round on, in which there was something to win."""
        if first > (last := len(self.edition.rounds)):
            raise BadRequest(f"There is no round {first}: {self.edition.name} has {last}.")
        return [[one for one in game if one.mean and one.round >= first] for game in self.games]
