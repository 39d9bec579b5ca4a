"""Fitting the banker and the players to saved games, from a program."""

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from engine.amounts.cents import in_units
from engine.extras import require
from engine.store.home import expand_logs
from engine.store.logs.reader import read_log
from frontends.api.arguments import Amount, FileName, count_of, path_of, taste_of

if TYPE_CHECKING:
    from sims.recordings.fit_banker import BankerFit
    from sims.recordings.fit_risk import RiskFit
    from sims.recordings.sample import Sample

Logs = FileName | Iterable[FileName]
"""A log or a folder of them, or several of either."""


def fit_banker(logs: Logs, *, test: Logs | None = None) -> "BankerFit":
    """The banker's percentages and `rho`, with the errors on unseen games."""
    require("scipy", "research", "fit_banker")
    from sims.recordings import fit_banker as fitting

    sample = _sample("logs", logs)
    return fitting.fit_banker(sample, None if test is None else _sample("test", test, sample))


def fit_risk(
    logs: Logs, *, wealth: Amount = 0, myopic: bool = False, from_round: int = 1
) -> "RiskFit":
    """The risk aversion that best explains the players' choices."""
    require("scipy", "research", "fit_risk")
    from sims.recordings import fit_risk as fitting

    sample, first = _sample("logs", logs), count_of("from_round", from_round)
    cents = taste_of(0, wealth, sample.edition.currency).wealth
    return in_units(fitting.fit_risk(sample, cents, myopic=bool(myopic), from_round=first))


def _sample(name: str, logs: Logs, like: "Sample | None" = None) -> "Sample":
    from sims.recordings.sample import Sample

    several = (
        logs if isinstance(logs, Iterable) and not isinstance(logs, str | PathLike) else [logs]
    )
    paths = expand_logs([path_of(name, one) for one in several])
    return Sample.of(map(read_log, paths), like.edition if like else None)
