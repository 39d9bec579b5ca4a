"""A tournament and the card simulator, as reports. They need NumPy, so they run as tasks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.amounts.formatting import format_estimate
from engine.core.header import Setup, fresh_seed
from engine.words.language import format_number
from engine.words.text import format_percent
from engine.words.translation import _
from frontends.screens.presenting.game_folders import presenter_class
from frontends.screens.toolkit.report import Bar, Chart, Report, Series, vertical_scale
from sims.taste import Taste, typical_wealth

if TYPE_CHECKING:
    from sims.bot_studies.played import BotStudy
    from sims.cards.simulate import CardStudy

_GAMES, _HANDS = 50_000, 1_000_000


def tournament_drafts(setup: Setup) -> Iterator[Report]:
    from sims.bot_studies.contest import Contest
    from sims.bots.named_bots import NamedBot
    from sims.parallel.runner import Runner, running_quietly

    bots = [NamedBot(_(name), spec) for spec, name, _about in presenter_class(setup.game).bots]
    contest = Contest.of(setup, bots, fresh_seed(), Taste(0, typical_wealth(setup.rules.prizes)))
    yield _tournament_report(contest.play(range(1, _GAMES + 1), running_quietly(Runner(1))))


def card_drafts(setup: Setup) -> Iterator[Report]:
    from sims.cards.study import study_cards
    from sims.parallel.runner import Runner, running_quietly

    games = [(setup.name, setup.rules)]
    yield _card_report(study_cards(games, _HANDS, fresh_seed(), running_quietly(Runner(1))))


def _tournament_report(study: "BotStudy") -> Report:
    table, currency = study.table, study.tournament.setup.rules.currency
    steadiest = max(table, key=lambda row: row.median)
    headline = _(
        "{bot} wins the most on average, over {games} games each.",
        bot=table[0].name,
        games=format_number(table[0].games),
    )
    if table[1].rank == 1:
        headline = _(
            "{bot} and {other} win about as much on average.",
            bot=table[0].name,
            other=table[1].name,
        )
    line = _(
        "{bot} does best in a typical game: half of them pay {amount} or more.",
        bot=steadiest.name,
        amount=format_estimate(steadiest.median, currency),
    )
    bars = (
        Bar(
            row.name,
            row.mean / (table[0].mean or 1),
            format_estimate(row.mean, currency),
            "good" if row.rank == 1 else "main",
        )
        for row in table
    )
    return Report(
        headline, (line, _("The bars show each bot's average winnings.")), bars=tuple(bars)
    )


def _card_report(study: "CardStudy") -> Report:
    (history,) = study.histories
    last, returns = history[-1], [1000 * point.mean_payout / point.stake for point in history]
    exact = None if last.exact_house_edge is None else 1 - float(last.exact_house_edge)
    height, labels = vertical_scale(
        [*returns, 1000], lambda value: format_percent(value / 1000), from_zero=False
    )
    along = [place / (len(history) - 1) for place in range(len(history))]
    series = [
        Series(_("paid back so far"), "main", tuple(zip(along, map(height, returns), strict=True)))
    ]
    lines = [_("{share} of the hands won something.", share=format_percent(last.win_rate, 1))]
    if exact is not None:
        level = height(1000 * exact)
        series.insert(0, Series(_("the exact figure"), "offer", ((0, level), (1, level))))
        lines.append(
            _("In the long run it pays back exactly {share}.", share=format_percent(exact, 2))
        )
    headline = _(
        "Over {hands} hands, the game paid back {share} of the stakes.",
        hands=format_number(last.plays),
        share=format_percent(returns[-1] / 1000, 1),
    )
    places = (0, len(history) // 3, 2 * len(history) // 3, -1)
    x_labels = tuple((along[place], format_number(history[place].plays)) for place in places)
    return Report(headline, tuple(lines), Chart(tuple(series), labels, x_labels))
