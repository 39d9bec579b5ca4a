"""The report as one page of HTML."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.show.events import Step
from engine.show.findings import Count, QuestionResult, people_behind, question_results
from engine.show.results import Results, results_of
from engine.show.state import ShowState
from engine.words.text import as_seen, format_percent, listed
from engine.words.translation import _
from frontends.html_pages.rendering import render_page
from frontends.printing.saved_game import local_time
from frontends.show.presenters import host_presenter_for
from frontends.show.report import quiz_parts
from frontends.show.report.figures import in_class_order, offer_results
from frontends.show.room_screens.debrief import Debrief


class _Table(NamedTuple):
    id: str
    heading: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


def report_page(show: ShowState, debrief: Debrief) -> bytes:
    results, words = results_of(show), _words()
    questions, people = question_results(show, results), in_class_order(show, results)
    people = [person for person in people if person.asked]
    topics, tables = quiz_parts.topic_bars(questions), _tables(show, results)
    contents: list[tuple[str, str, object]] = [
        ("questions", words["questions"], questions),
        ("grid", words["grid"], questions),
        ("topics", words["topics"], topics),
        *((table.id, table.heading, table.rows) for table in tables),
        ("debrief", words["debrief"], debrief.slides),
        ("worksheet", words["worksheet"], debrief.worksheet),
        ("pupils", _("A page for each pupil"), people),
    ]
    first = show.games[0].header
    return render_page(
        "show.html",
        title=show.plan.title or _(first.rules.name),
        subtitle=local_time(first.started),
        words=words,
        figures=_figures(show, results, questions),
        notes=_notes(show),
        contents=[(link, label) for link, label, content in contents if content],
        teach_again=quiz_parts.teach_again(questions),
        needs_help=quiz_parts.needs_help(questions, people_behind(results)),
        questions=list(map(quiz_parts.question_part, questions)),
        grids=quiz_parts.grids(questions, people),
        topics=topics,
        tables=tables,
        debrief=debrief,
        pupils=[
            quiz_parts.pupil_page(questions, person) for person in people if not person.is_removed
        ],
    )


def _words() -> dict[str, str]:
    return {
        "questions": _("Each question"),
        "picture": _("The question's picture"),
        "grid": _("Pupils by questions"),
        "legend": _("✓ is right, ✗ is wrong, ≈ is a near miss, and – is no answer."),
        "topics": _("Topics"),
        "debrief": _("How the room decided"),
        "worksheet": _("Worksheet"),
        "name": _("Your name"),
        "worksheet_answers": _("Answers to the worksheet"),
    }


def _figures(
    show: ShowState, results: Results, questions: Sequence[QuestionResult]
) -> list[tuple[object, str]]:
    figures: list[tuple[object, str]] = [(len(show.present), _("People"))]
    if (count := Count.of(mark for one in questions for mark in one.marks)).asked:
        figures += (len(questions), _("Questions")), (format_percent(count.share), _("Right"))
    if (games := sum(game.is_finished for game in results.games)) > 1:
        figures.append((games, _("Games")))
    return figures


def _notes(show: ShowState) -> list[str]:
    here = {as_seen(person.name) for person in show.people.values()}
    absent = [member.name for member in show.plan.roster if as_seen(member.name) not in here]
    notes = [_("Not there: {names}.", names=listed(absent))] if absent else []
    if show.step is not Step.ENDED:
        notes.append(_("This show has not ended, so these are the results so far."))
    return notes


def _tables(show: ShowState, results: Results) -> list[_Table]:
    view: Any = show.view

    def amount(cents: float) -> str:
        return host_presenter_for(show.plugin).total(view, round(cents))

    def out_of(part: int, whole: int) -> str:
        return f"{part}/{whole}" if whole else ""

    teams = [(one.place or "", one.name, amount(one.score)) for one in results.teams.values()]
    people = [
        (
            one.place or "",
            quiz_parts.name_of(one),
            one.team if one.team != one.name else "",
            out_of(one.right, one.asked),
            amount(one.winnings),
            amount(one.score),
            one.prize,
        )
        for one in results.people.values()
    ]
    offers = [
        (
            one.game,
            one.round,
            amount(one.offer),
            amount(one.mean),
            out_of(one.dealt, one.answered),
            out_of(one.dealt_for_fun, one.answered_for_fun),
        )
        for one in offer_results(show)
    ]
    place, name, score = _("Place"), _("Name"), _("Score")
    of_people = place, name, _("Team"), _("Right"), _("Winnings"), score, _("Prize")
    of_offers = _("Game"), _("Round"), _("Offer"), _("Mean"), _("Dealt"), _("Dealt again, for fun")
    tables = (
        _Table("teams", _("Teams"), (place, name, score), teams),
        _Table("scores", _("Scoreboard"), of_people, people),
        _Table("offers", _("The offers"), of_offers, offers),
    )
    return [_without_empty_columns(table) for table in tables if table.rows]


def _without_empty_columns(table: _Table) -> _Table:
    used = [place for place in range(len(table.columns)) if any(row[place] for row in table.rows)]
    rows = [[row[place] for place in used] for row in table.rows]
    return table._replace(columns=[table.columns[place] for place in used], rows=rows)
