from collections.abc import Sequence
from os.path import basename, splitext

from engine.amounts.formatting import format_estimate
from frontends.printing.tables import print_table
from frontends.printing.text import print_paragraph
from sims.review.history import Played, Total

_FIGURES = ("Winnings", "Mistakes", "Luck")


def print_history(games: Sequence[Played], totals: Sequence[Total], risk: float | None) -> None:
    if not games:
        print_paragraph("There is no saved game yet. Start one with: dealhouse play")
        return
    print_table(["Log", "Game", "Kind", *_FIGURES], map(_game_cells, games), left=3)
    print()
    if any(game.net is not None for game in games):
        print_paragraph("The winnings of a card game are net of its stakes.")
    if totals:
        print_table(["Total", "Kind", "Games", *_FIGURES], map(_total_cells, totals), left=2)
        print()
    print_paragraph(
        "Judged for a moderate player." if risk is None else f"Judged at risk {risk:g}."
    )


def _game_cells(game: Played) -> list[str]:
    kind = game.origin if game.finished else f"{game.origin}, unfinished"
    return [splitext(basename(game.log))[0], game.game, kind, *_figures(game)]


def _total_cells(total: Total) -> list[str]:
    return [total.game, total.origin, f"{total.games:,}", *_figures(total)]


def _figures(row: Played | Total) -> list[str]:
    amounts = row.winnings if row.net is None else row.net, row.mistakes, row.luck
    return ["" if cents is None else format_estimate(cents, row.currency) for cents in amounts]
