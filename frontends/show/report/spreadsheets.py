"""The spreadsheets of a show's results, written for the host's own Excel, and its report."""

from engine.amounts.cents import divide_half_up, to_units
from engine.errors import BadFile
from engine.hosting.runner import Runner
from engine.hosting.spreadsheets import Rows, save_spreadsheet
from engine.show.results import Exact, Results, mark_rows, results_of
from engine.show.state import ShowState
from engine.words.translation import _, pgettext
from frontends.show.presenters import host_presenter_for
from frontends.show.report.saving import report_path, whole_debrief, write_report
from frontends.show.room_screens.debrief import Debrief
from frontends.show.room_screens.scoreboard import who_won_what


def save_results(runner: Runner, debrief: Debrief | None = None) -> list[str | BadFile]:
    """Returns for each list and the report where it is, or why it could not be saved.

    With no `debrief` given, it is worked out.
    """
    show, outcomes = runner.snapshot.state, _save_lists(runner)
    if not (show.marked or show.finished_games):
        return outcomes
    try:
        debrief = debrief or whole_debrief(show, lambda share: None)
        write_report(path := report_path(runner.path), show, debrief)
    except BadFile as error:
        return [*outcomes, error]
    return [*outcomes, _("The report is saved as {path}", path=path)]


def _save_lists(runner: Runner) -> list[str | BadFile]:
    show = runner.snapshot.state
    presenter = host_presenter_for(show.plugin)
    results = results_of(show)
    won = who_won_what(runner.snapshot.room, results, presenter).rows
    name, prize = pgettext("column", "name"), pgettext("column", "prize")
    lists: dict[str, Rows] = {
        "results": _people(show, results) if show.plan.everybody_plays else [],
        "winners": [{name: one, prize: other} for one, other in won],
        "teams": _teams(results),
        "marks": _marks(show),
    }
    outcomes = list[str | BadFile]()
    for name, rows in lists.items():
        try:
            saved = save_spreadsheet(runner, name, rows)
        except BadFile as error:
            outcomes.append(error)
            continue
        if saved and saved.changed:
            sentence = _("{name} has been changed, so it is left as it is. The new list is {path}")
            outcomes.append(sentence.format(name=saved.changed.name, path=saved.path))
        elif saved:
            outcomes.append(_("Saved as a spreadsheet: {path}", path=saved.path))
    return outcomes


def _people(show: ShowState, results: Results) -> Rows:
    rows = []
    for number, own in results.people.items():
        row: dict[str, object] = {pgettext("column", "name"): own.name}
        if show.plan.teams:
            row[pgettext("column", "team")] = own.team
        row[pgettext("column", "winnings")] = _amount(own.winnings)
        row[pgettext("column", "place")] = own.place
        if show.plan.questions:
            row[pgettext("column", "right answers")] = own.right
            row[pgettext("column", "place by right answers")] = own.place_by_answers
        for game in results.games:
            row[_("Game {number}", number=game.number)] = _amount(game.winnings.get(number))
        row[pgettext("column", "score")] = _amount(own.score)
        row[pgettext("column", "questions asked")] = own.asked
        if show.plan.prizes:
            row[pgettext("column", "prize")] = own.prize
        rows.append(row)
    return rows


def _teams(results: Results) -> Rows:
    return [
        {
            pgettext("column", "team"): team.name,
            pgettext("column", "score"): _amount(team.score),
            pgettext("column", "place"): team.place,
        }
        for team in results.teams.values()
    ]


def _marks(show: ShowState) -> Rows:
    verdicts = {
        "right": pgettext("mark", "right"),
        "wrong": pgettext("mark", "wrong"),
        "unanswered": pgettext("mark", "unanswered"),
    }
    headings = {
        "game": pgettext("column", "game"),
        "team": pgettext("column", "team"),
        "question": pgettext("column", "question"),
        "answer": pgettext("column", "answer"),
        "result": pgettext("column", "result"),
        "player": pgettext("column", "name"),
        "given": pgettext("column", "answer given"),
    }
    rows = (row | {"result": verdicts[str(row["result"])]} for row in mark_rows(show))
    return [{headings[key]: cell for key, cell in row.items()} for row in rows]


def _amount(cents: Exact | None) -> float | None:
    return None if cents is None else to_units(divide_half_up(cents.numerator, cents.denominator))
