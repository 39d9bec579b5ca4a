from functools import partial
from pathlib import Path

import click

from engine.amounts.cents import to_units
from engine.extras import require
from engine.games.briefcases.edition import Edition
from engine.store.home import expand_logs
from engine.store.logs.reader import read_log
from engine.store.rules.new_edition import write_banker
from frontends.cli import options, taste_flags
from frontends.plots.files import check_plot_path
from frontends.printing.fits import print_banker_fit, print_player_fits, print_risk_fit
from frontends.printing.progress import progress
from frontends.printing.text import counted, fields_of, print_json, print_message
from sims.fitting.fit_banker import fit_banker
from sims.fitting.fit_players import PlayerFits, fit_players
from sims.recordings.sample import Sample


@click.group("fit", epilog=options.example("fit banker uk-games/", "fit risk uk-games/"))
def command() -> None:
    """Estimate the banker, or the players' risk aversion."""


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
    require("scipy", "research", "fit")
    sample = _sample(logs)
    fit = fit_banker(sample, _sample(test, sample.edition) if test else None)
    if out:
        write_banker(out, fit.lifelike)
        print_message(f"Written to {out}. Give it to --banker, or add it to an edition file's end.")
    if as_json:
        print_json(
            fields_of(fit) | {"step": to_units(fit.lifelike.step), "left_out": sample.twists}
        )
    else:
        print_banker_fit(fit, on_test_games=bool(test))


@command.command(
    "risk",
    epilog=options.example(
        "fit risk uk-games/ --wealth 20,000 --myopic",
        "fit risk class/ --by player --plot class.png",
    ),
)
@options.logs
@click.option(
    "--by",
    type=click.Choice(["player"], case_sensitive=False),
    help="Estimate each player's own risk, and the group's mean and spread, allowing for slips.",
)
@click.option(
    "--merge-names",
    is_flag=True,
    help="Take one name for one person, even in shows that had no class list in common.",
)
@options.plot
@taste_flags.wealth
@click.option("--myopic", is_flag=True, help="Players look only one offer ahead.")
@click.option(
    "--from-round",
    metavar="N",
    type=click.IntRange(1),
    default=1,
    help="Leave out the decisions of earlier rounds.",
)
@options.as_json
def risk(
    logs: tuple[Path, ...],
    by: str | None,
    merge_names: bool,
    plot: Path | None,
    wealth: str | None,
    myopic: bool,
    from_round: int,
    as_json: bool,
) -> None:
    """Estimate risk aversion from the players' choices.

    By default all the players are taken to share one taste.
    """
    if plot and not by:
        raise click.UsageError("--plot draws each player's risk, so it needs --by player.")
    if merge_names and not by:
        raise click.UsageError("--merge-names needs --by player.")
    if plot:
        check_plot_path(plot)
    if not by:
        require("scipy", "research", "fit")
        from sims.fitting.fit_risk import fit_risk
    sample = _sample(logs)
    cents = taste_flags.taste_of(None, wealth, sample.edition.currency).wealth
    with progress("Fitting") as on_progress:
        fit = (partial(fit_players, merge_names=merge_names) if by else fit_risk)(
            sample, cents, myopic=myopic, from_round=from_round, on_progress=on_progress
        )
    if as_json:
        print_json(fields_of(fit) | {"left_out": sample.twists})
    elif isinstance(fit, PlayerFits):
        print_player_fits(fit, sample.edition)
    else:
        print_risk_fit(fit, sample.edition)
    if plot and isinstance(fit, PlayerFits):
        from frontends.plots.players import plot_player_fits

        plot_player_fits(fit, sample.edition, plot)


def _sample(paths: tuple[Path, ...], like: Edition | None = None) -> Sample:
    sample = Sample.of(map(read_log, expand_logs(paths)), like)
    if sample.left_out:
        print_message(
            f"Left out as what-ifs, or with no answered offer: {counted(sample.left_out, 'log')}."
        )
    if sample.twists:
        count = counted(sample.twists, "offer")
        print_message(f"Left out as twists, and not plain cash at the end of a round: {count}.")
    return sample
