"""The player's record, as a report. A screen runs it as a task."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine import daily
from engine.amounts.formatting import format_amount, format_change
from engine.store.home import saved_logs
from engine.store.logs.index import Index, Summary
from engine.words.text import format_percent, joined, listed
from engine.words.translation import _, ngettext
from frontends.printing.saved_game import local_time
from frontends.screens.toolkit.report import Badge, Chart, Report, Row, Series
from sims.review.history import scores_of
from sims.review.tastes import OwnTaste

_LATEST_GAMES, _MOST_POINTS = 100, 60

Scores = Sequence[Sequence[float | None]]


def record_drafts(own: OwnTaste) -> Iterator[Report]:
    paths, games = saved_logs(), []
    with Index() as index:
        for done, game in enumerate(index.summaries(paths), 1):
            if game.origin == "played" and game.winnings is not None and not game.is_hosted:
                games.append(game)
            if index.is_changed and not done % 200:
                yield Report(_("Working it out…"), progress=0.8 * done / len(paths))
        if not games:
            yield Report(_("You have not finished a game yet."))
            return
        games.sort(key=lambda game: game.started)
        index.save()
        yield _report(games, [])._replace(progress=0.8)
        report = _report(games, scores_of(index, games, own))
    yield report


def _report(games: list[Summary], scores: Scores) -> Report:
    totals = Counter[str]()
    for game in games:
        totals[game.currency] += _result(game)
    headline = ngettext(
        "You have played {count} game, and won {total} in all.",
        "You have played {count} games, and won {total} in all.",
        len(games),
        total=listed(format_amount(cents, currency) for currency, cents in totals.most_common(3)),
    )
    margins = [margin for _sound, _all, margin in scores if margin is not None]
    wins = sum(margin > 0 for margin in margins)
    days = daily.streak(games, daily.today())
    sentences = []
    if margins:
        sentences.append(
            _("You beat the banker in {wins} of {games}.", wins=wins, games=len(margins))
        )
    if days:
        sentences.append(
            ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
        )
    rows = (*_best_and_worst(games), *map(_row, games[: -_LATEST_GAMES - 1 : -1]))
    chart, trend = _decisions(scores)
    return Report(headline, tuple(filter(None, (joined(*sentences), trend))), chart, rows=rows)


def _best_and_worst(games: list[Summary]) -> tuple[Row, ...]:
    """The rows for the best and the worst game, once there are enough games."""
    ranked = [game for game in games if game.net is None] or games
    best, worst = (_row(pick(ranked, key=_result)) for pick in (max, min))
    if len(ranked) < 3 or best == worst:
        return ()
    return (
        best._replace(id=f"best{best.id}", badge=Badge("▲", _("Best")), role="good"),
        worst._replace(id=f"worst{worst.id}", badge=Badge("▼", _("Worst")), role="close"),
    )


def _result(game: Summary) -> int:
    return game.winnings or 0 if game.net is None else game.net


def _row(game: Summary) -> Row:
    amount = (format_amount if game.net is None else format_change)(_result(game), game.currency)
    title = _("Daily game {date}", date=game.daily) if game.daily else _(game.title)
    return Row(f":{game.path}", None, "faint", f"{title}: {amount}", local_time(game.started))


def _decisions(scores: Scores) -> tuple[Chart | None, str]:
    """A chart of the recent share of decisions that were not mistakes, and a sentence."""
    counts = [(sound or 0, total) for sound, total, _margin in scores if total]
    if len(counts) < 2:
        return None, ""

    def share(part: Sequence[tuple[float, float]]) -> float:
        return sum(sound for sound, _total in part) / sum(total for _sound, total in part)

    last, span = len(counts) - 1, max(min(3, len(counts) // 3), len(counts) // 10, 1)
    places = sorted({round(last * step / _MOST_POINTS) for step in range(_MOST_POINTS + 1)})
    points = tuple(
        (n / last, share(counts[max(0, n + 1 - span) : max(span, n + 1)])) for n in places
    )
    earlier, later = share(counts[: len(counts) // 2]), share(counts[len(counts) // 2 :])
    trend = _(
        "{later} of your recent decisions were sound, and {earlier} of your earlier ones.",
        earlier=format_percent(earlier),
        later=format_percent(later),
    )
    series = Series(_("sound decisions, game by game"), "main", points)
    labels = tuple(map(format_percent, (1, 0.5, 0)))
    return Chart((series,), labels, ((0, "1"), (1, str(len(counts))))), trend
