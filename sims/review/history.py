"""Many saved games, each with its mistakes and luck, and their totals."""

from collections import defaultdict
from collections.abc import Iterable
from math import fsum

from attrs import frozen

from engine.amounts.cents import Cents
from engine.games.briefcases.edition import Edition
from engine.store.logs.reader import Log
from sims.review.grading import PlayedGame, Review, review_games
from sims.review.tastes import ComparedTastes, OwnTaste


@frozen
class Played:
    """Amounts are in the game's own currency. Only Deal or No Deal has mistakes and luck."""

    log: str
    game: str
    started: str
    origin: str
    finished: bool
    currency: str
    winnings: Cents | None
    mistakes: Cents | None
    luck: Cents | None


@frozen
class Total:
    game: str
    origin: str
    currency: str
    games: int
    winnings: Cents | None
    mistakes: Cents | None
    luck: Cents | None


def history_of(logs: Iterable[Log], own: OwnTaste) -> list[Played]:
    """Judged by the person's own taste, or else by a moderate one for each board."""
    begun = [log for log in logs if log.table.is_begun]
    by_edition: dict[Edition, list[Log]] = defaultdict(list)
    for log in begun:
        if isinstance(log.table.header.rules, Edition):
            by_edition[log.table.header.rules].append(log)
    reviews: dict[Log, Review] = {}
    for edition, games in by_edition.items():
        tastes = ComparedTastes.of(edition.prizes, own)
        taste = tastes.own or tastes.typical["moderate"]
        if taste.is_defined_for(edition.prizes[0]):
            played = [PlayedGame(log.table.view, log.table.header.seats.banker) for log in games]
            reviews |= zip(games, review_games(played, taste), strict=True)
    return [_played(log, reviews.get(log)) for log in begun]


def totals_of(rows: Iterable[Played]) -> list[Total]:
    groups: dict[tuple[str, str, str], list[Played]] = defaultdict(list)
    for row in rows:
        if row.finished and row.origin != "fork":
            groups[row.game, row.origin, row.currency].append(row)
    return [
        Total(
            *key,
            len(games),
            *(
                _sum([getattr(game, name) for game in games])
                for name in ("winnings", "mistakes", "luck")
            ),
        )
        for key, games in groups.items()
    ]


def _sum(amounts: list[float | None]) -> float | None:
    return None if None in amounts else round(fsum(amount or 0 for amount in amounts), 0)


def _played(log: Log, review: Review | None) -> Played:
    header, ending = log.table.header, log.table.ending
    return Played(
        str(log.path),
        header.game,
        header.started,
        header.origin.kind,
        finished=ending is not None,
        currency=header.rules.currency,
        winnings=ending.winnings if ending else None,
        mistakes=review.mistakes if review else None,
        luck=review.luck if review else None,
    )
