"""One game: the offers, the mean and the value of playing on."""

from pathlib import Path

from matplotlib.ticker import MaxNLocator

from engine.games.briefcases.edition import Edition
from engine.words.text import printable
from frontends.plots.figure import COLOURS, figure, short_money
from sims.review.grading import Review

_LABEL = {"boxstyle": "round", "facecolor": "white", "edgecolor": "#cccccc"}


def plot_review(review: Review, edition: Edition, path: Path) -> None:
    money = short_money(edition.currency)
    decisions = review.decisions
    rounds = [decision.round for decision in decisions]
    with figure(path, 9, 5) as drawing:
        axes = drawing.subplots()
        means = [edition.mean, *(decision.mean for decision in decisions)]
        axes.plot([0, *rounds], means, ":s", color=COLOURS[6], label="mean of the prizes left")
        values = [review.start_value, *(decision.play_on for decision in decisions)]
        axes.plot([0, *rounds], values, "--^", color=COLOURS[0], label="value of playing on")
        axes.plot(
            rounds,
            [decision.offer for decision in decisions],
            "-o",
            color=COLOURS[1],
            label="offer",
        )
        for decision in decisions:
            note = decision.choice + f"\ncost {money(decision.cost)}" * bool(decision.cost)
            axes.annotate(
                note,
                (decision.round, decision.offer),
                (9, 0),
                textcoords="offset points",
                va="center",
                fontsize=8,
                bbox=_LABEL,
            )
        if review.winnings is not None:
            axes.axhline(review.winnings, color=COLOURS[2], label=f"won {money(review.winnings)}")
        axes.set_title(printable(edition.name))
        axes.set_xlabel("round")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(money)
        axes.set_xlim(-0.3, len(decisions) + 1)
        axes.legend()
