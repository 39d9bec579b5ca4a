from collections.abc import Mapping

from engine.amounts.formatting import format_amount
from engine.core.header import Setup
from engine.games.briefcases.edition import Edition
from frontends.printing.command_line import command_line
from frontends.printing.tables import print_table
from frontends.printing.text import counted, print_message, print_paragraph
from sims.bot_studies.played import BotStudy
from sims.taste import Taste, moderate_taste
from sims.tournaments.standings import Standing


def judging_taste(setup: Setup, flags: Taste) -> Taste:
    """The taste for risk by which the bots' winnings are valued.

    It is moderate by default, because a neutral taste would only repeat the column of means.
    """
    if not isinstance(setup.rules, Edition):
        return flags
    return moderate_taste(setup.rules.prizes, flags.wealth)


def print_standings(study: BotStudy) -> None:
    """Prints the bots' standings. If the best were played again on fresh games, it uses those."""
    tournament, judge = study.tournament, study.judge
    table = study.table if study.fresh_table is None else study.fresh_table
    if not table:
        return
    rules, ranks = tournament.setup.rules, [row.rank for row in table]
    has_offers = isinstance(rules, Edition)
    size = abs(table[0].mean)
    decimals = 0 if size >= 1000_00 else 2 if size >= 10_00 else 4

    def figure(cents: float | None, less: float = 0) -> str:
        return "n/a" if cents is None else f"{(cents - less) / 100:,.{decimals}f}"

    def cells(row: Standing) -> list[str]:
        in_round = "" if row.mean_deal_round is None else f"{row.mean_deal_round:.1f}"
        return [
            f"{row.rank}=" if ranks.count(row.rank) > 1 else str(row.rank),
            row.name,
            figure(row.mean),
            figure(row.mean_high, row.mean),
            figure(row.behind_best),
            figure(row.behind_best_high, row.behind_best),
            figure(row.certainty_equivalent),
            *([f"{row.deal_rate:.0%}", in_round] if has_offers else []),
        ]

    has_net = any(hasattr(kind, "net") for kind in tournament.setup.game.events)
    stakes = ", less the stakes" if has_net else ", with no stakes taken off"
    games = counted(table[0].games, "fresh game" if study.fresh_table else "game")
    print_paragraph(
        f"{games} of {rules.name} each, with seed {tournament.seed}. "
        f"Amounts are in {rules.currency}{'' if has_offers else stakes}."
    )
    print()
    headings = ["#", "Bot", "Mean", "±", "Behind", "±", "Sure amount"]
    if has_offers:
        headings += ["Deals", "In round"]
    print_table(headings, map(cells, table), left=2)
    print()
    print_table(
        ["Bot", "5%", "25%", "Median", "75%", "95%"],
        (
            [
                row.name,
                *(format_amount(q, "") for q in (row.q05, row.q25, row.median, row.q75, row.q95)),
            ]
            for row in table
        ),
    )
    print()
    wealth = format_amount(judge.wealth, rules.currency)
    print_paragraph(
        "± gives a 95% interval. Behind is how much less a bot won than the best one did in the "
        "same games. Bots marked = are too close to rank. The sure amount is as good as a bot's "
        f"chances, to a player with a risk aversion of {judge.risk:g} and wealth of {wealth}."
    )
    for caveat in tournament.caveats:
        print_paragraph(caveat)


def given_flags(flags: Mapping[str, object]) -> list[object]:
    """The flags as they would be typed."""
    given: list[object] = []
    for flag, value in flags.items():
        if value is True:
            given.append(flag)
        elif value is not False and value is not None:
            given += [flag, value]
    return given


def report_failures(
    study: BotStudy, game: str, flags: Mapping[str, object]
) -> list[dict[str, object]]:
    """Prints each failure with the command that shows it again, and returns the same for JSON."""
    given = given_flags(flags)
    reports: list[dict[str, object]] = []
    for name, failure in study.failures.items():
        which = ["--games", failure.last_game] if failure.last_game else ["--only", failure.game]
        again = command_line("bots", game, "--bot", name, *given, *which)
        print_message(f"The bot {name} failed {failure}")
        print_message(f"To see it again: {again}")
        reports.append(
            {"name": name, "game": failure.game, "error": failure.cause, "reproduce": again}
        )
    return reports
