"""Fitting the banker and the players to saved games, from a program."""

import warnings
from typing import TYPE_CHECKING

from engine.amounts.cents import in_units
from engine.errors import BadRequest
from engine.extras import require
from engine.store.logs.reader import read_log
from frontends.api.arguments import Amount, Logs, count_of, log_paths, taste_of, wrong

if TYPE_CHECKING:
    from sims.fitting.fit_banker import BankerFit
    from sims.fitting.fit_players import PlayerFits
    from sims.fitting.fit_risk import RiskFit
    from sims.recordings.sample import Sample


def fit_banker(logs: Logs, *, test: Logs | None = None) -> "BankerFit":
    """The banker's percentages and `rho`, with the errors on unseen games."""
    require("scipy", "research", "fit_banker")
    from sims.fitting import fit_banker as fitting

    sample = _sample("logs", logs)
    return fitting.fit_banker(sample, None if test is None else _sample("test", test, sample))


def fit_risk(
    logs: Logs,
    *,
    wealth: Amount = 0,
    myopic: bool = False,
    from_round: int = 1,
    by: str | None = None,
    merge_names: bool = False,
) -> "RiskFit | PlayerFits":
    """The risk aversion that best explains all the choices, or with `by="player"` each person's.

    With `merge_names`, one name is one person even in shows that had no class list in common.
    """
    from sims.fitting.fit_players import fit_players

    if by not in (None, "player"):
        raise wrong("by", '"player" or None', by)
    if merge_names and not by:
        raise BadRequest('merge_names needs by="player".')
    if not by:
        require("scipy", "research", "fit_risk")
    sample, first = _sample("logs", logs), count_of("from_round", from_round)
    cents, myopic = taste_of(0, wealth, sample.edition.currency).wealth, bool(myopic)
    if by:
        return in_units(
            fit_players(sample, cents, myopic=myopic, from_round=first, merge_names=merge_names)
        )
    from sims.fitting import fit_risk as fitting

    fit = fitting.fit_risk(sample, cents, myopic=myopic, from_round=first)
    if fit.edge_warning:
        warnings.warn(fit.edge_warning, stacklevel=2)
    return in_units(fit)


def _sample(name: str, logs: Logs, like: "Sample | None" = None) -> "Sample":
    from sims.recordings.sample import Sample

    return Sample.of(map(read_log, log_paths(name, logs)), like.edition if like else None)
