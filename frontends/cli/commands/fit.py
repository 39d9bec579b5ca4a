import json
from pathlib import Path

import attrs
import click

from engine.extras import require
from engine.games.briefcases.edition import Edition
from engine.money import to_units
from engine.store.files import write_new
from engine.store.home import expand_logs
from engine.store.log_reader import read_log
from engine.text import counted
from frontends.cli import options, tastes
from frontends.cli.output import print_json, print_paragraph, print_table, tell
from frontends.cli.progress import Progress
from sims.shows.fit_banker import FOLDS, fit_banker
from sims.shows.sample import Sample


@click.group("fit", epilog=options.example("fit banker uk-games/", "fit risk uk-games/"))
def command() -> None:
    """Estimate the banker, or the players' risk aversion."""
    require("scipy", "research", "fit")


@command.command("banker", epilog=options.example("fit banker uk-games/ --out banker.toml"))
@options.logs
@click.option(
    "--test",
    metavar="LOG",
    type=options.PATH,
    multiple=True,
    help="Measure the error on these games.",
)
@click.option(
    "--out",
    metavar="FILE",
    type=options.PATH,
    help="Write the lifelike banker, for an edition file.",
)
@options.as_json
def banker(logs: tuple[Path, ...], test: tuple[Path, ...], out: Path | None, as_json: bool) -> None:
    """Estimate the percentages, rho and a lifelike banker."""
    sample = _sample(logs)
    fit = fit_banker(sample, _sample(test, sample.edition) if test else None)
    if out:
        fields = attrs.asdict(fit.lifelike) | {"step": to_units(fit.lifelike.step)}
        lines = ["[banker]", *(f"{key} = {json.dumps(value)}" for key, value in fields.items())]
        write_new(out, "\n".join(lines) + "\n")
        tell(f"Written to {out}. Put it at the end of an edition file.")
    if as_json:
        print_json(attrs.asdict(fit))
        return
    rounds = enumerate(zip(fit.offers, fit.percent, strict=True), 1)
    print_table(
        ["Round", "Offers", "% of the mean"],
        ([str(n), f"{count:,}", _figure(share, 1)] for n, (count, share) in rounds),
        left=0,
    )
    print()
    print_paragraph(f"From {counted(fit.games, 'game')}, rho is {_figure(fit.rho, 4)}.")
    where = "on the test games" if test else f"over {FOLDS} folds"
    print_paragraph(
        f"The mean absolute error in offer/mean, {where}, "
        f"is {_figure(fit.error['share'], 4)} for these percentages and "
        f"{_figure(fit.error['lifelike'], 4)} for the lifelike banker."
    )


@command.command("risk", epilog=options.example("fit risk uk-games/ --wealth 20,000 --myopic"))
@options.logs
@tastes.wealth
@click.option("--myopic", is_flag=True, help="Players look only one offer ahead.")
@options.as_json
def risk(logs: tuple[Path, ...], wealth: str | None, myopic: bool, as_json: bool) -> None:
    """Estimate risk aversion from the players' choices."""
    from sims.shows.fit_risk import fit_risk

    sample = _sample(logs)
    cents = tastes.taste_of(None, wealth, sample.edition.currency).wealth
    with Progress("Fitting") as progress:
        fit = fit_risk(sample, cents, myopic=myopic, on_progress=progress)
    if as_json:
        print_json(attrs.asdict(fit))
        return
    interval = "these choices do not pin it down"
    if fit.risk_low is not None:
        interval = f"95% interval {fit.risk_low:.3f} to {fit.risk_high:.3f}, clustered by game"
    data = f"{counted(fit.decisions, 'decision')} in {counted(fit.games, 'game')}"
    print_paragraph(
        f"From {data}, with wealth of {sample.edition.money(cents)}, risk aversion is "
        f"{fit.risk:.3f} ({interval}). The noise is {fit.noise:.3f} of the mean."
    )
    refusing = f"Always refusing predicts {fit.always_refuse_hit_rate:.1%}."
    print_paragraph(f"It predicts {fit.hit_rate:.1%} of choices. {refusing}")
    if fit.is_local_peak:
        print_paragraph(
            "This is a local peak: the likelihood is higher still at an unbelievable risk, so the "
            "model suits these players poorly. Try --myopic, or another --wealth."
        )


def _sample(paths: tuple[Path, ...], like: Edition | None = None) -> Sample:
    sample = Sample.of(map(read_log, expand_logs(paths)), like)
    if sample.left_out:
        tell(
            f"Left out as forks, or as having no answered offer: {counted(sample.left_out, 'log')}."
        )
    return sample


def _figure(value: float | None, decimals: int) -> str:
    return "n/a" if value is None else f"{value:.{decimals}f}"
