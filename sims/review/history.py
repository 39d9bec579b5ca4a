"""Many saved games, each with its mistakes and luck, and their totals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum

from attrs import frozen

from engine.amounts.cents import Cents
from engine.store.logs.index import Index, Summary
from sims.review.tastes import OwnTaste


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
    net: Cents | None
    """For a game with stakes."""


@frozen
class Total:
    game: str
    origin: str
    currency: str
    games: int
    winnings: Cents | None
    mistakes: Cents | None
    luck: Cents | None
    net: Cents | None


def figures_of(
    index: Index, games: Sequence[Summary], own: OwnTaste, kind: str
) -> list[list[float | None]]:
    """`kind` names a function of `many_games`. Its figures are kept in the index."""
    key = f"{kind} {own.risk} {own.wealth}"
    if missing := [game for game in games if key not in game.figures]:
        from sims.review import many_games  # NumPy is needed only for games that are new

        work = getattr(many_games, kind)
        for game, figures in zip(missing, work(index, missing, own), strict=True):
            game.figures[key] = figures
        index.is_changed = True
    return [game.figures[key] for game in games]


def history_of(index: Index, games: Iterable[Summary], own: OwnTaste) -> list[Played]:
    """Judged by the person's own taste, or else by a moderate one for each board."""
    begun = [game for game in games if game.is_begun]
    return [
        Played(
            game.path,
            game.game,
            game.started,
            game.origin,
            game.winnings is not None,
            game.currency,
            game.winnings,
            mistakes,
            luck,
            game.net,
        )
        for game, (mistakes, luck) in zip(
            begun, figures_of(index, begun, own, "mistakes_and_luck"), strict=True
        )
    ]


def totals_of(rows: Iterable[Played]) -> list[Total]:
    groups: dict[tuple[str, str, str], list[Played]] = defaultdict(list)
    for row in rows:
        if row.finished and row.origin != "fork":
            groups[row.game, row.origin, row.currency].append(row)
    names = "winnings", "mistakes", "luck", "net"
    return [
        Total(*key, len(games), *(_sum([getattr(game, name) for game in games]) for name in names))
        for key, games in groups.items()
    ]


def _sum(amounts: list[float | None]) -> float | None:
    return None if None in amounts else round(fsum(amount or 0 for amount in amounts), 0)
