"""Many saved games, each with its mistakes and luck, and their totals."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from math import fsum
from pathlib import Path

from attrs import frozen

import engine
import sims
from engine.amounts.cents import Cents
from engine.store.logs.index import Figures, Index, Summary
from sims.review.tastes import OwnTaste


@frozen
class Played:
    """One saved game, with amounts in its own currency.

    Only Deal or No Deal has mistakes and luck.
    """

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
    """The winnings less the stakes, for a game with stakes."""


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


def scores_of(index: Index, games: Sequence[Summary], own: OwnTaste) -> Figures:
    """For each game, how many decisions were sound, how many there were, and its margin."""

    def work_out(new: Sequence[Summary]) -> Figures:
        from sims.review.many_games import scores

        return scores(index, new, own)

    return _kept_figures(index, games, f"scores {own.risk} {own.wealth}", work_out)


def _mistakes_and_luck(index: Index, games: Sequence[Summary], own: OwnTaste) -> Figures:
    def work_out(new: Sequence[Summary]) -> Figures:
        from sims.review.many_games import mistakes_and_luck

        return mistakes_and_luck(index, new, own)

    return _kept_figures(index, games, f"mistakes and luck {own.risk} {own.wealth}", work_out)


def _kept_figures(
    index: Index,
    games: Sequence[Summary],
    key: str,
    work_out: Callable[[Sequence[Summary]], Figures],
) -> Figures:
    """Each game's figures from the index.

    `work_out` needs NumPy, and is called only for the rest.
    """
    index.use_method(grading_method())
    if new := [game for game in games if key not in game.figures]:
        for game, figures in zip(new, work_out(new), strict=True):
            game.figures[key] = figures
        index.is_changed = True
    return [game.figures[key] for game in games]


def grading_method() -> str:
    """A digest of all the source that a grade can depend on, so that no change is overlooked."""
    digest = sha256()
    for package in (engine, sims):
        for path in sorted(Path(package.__path__[0]).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def history_of(index: Index, games: Iterable[Summary], own: OwnTaste) -> list[Played]:
    """The games, judged by the person's own taste or else by a moderate one for each board."""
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
        for game, (mistakes, luck) in zip(begun, _mistakes_and_luck(index, begun, own), strict=True)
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
