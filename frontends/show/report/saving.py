"""Saving the report beside its show, and keeping it true when a mark is changed afterwards."""

from collections.abc import Callable, Iterator
from pathlib import Path

from engine.core.game import Seat
from engine.errors import BadRequest
from engine.hosting.past_shows import PastShow
from engine.hosting.runner import Runner
from engine.hosting.saved_shows import show_file_of
from engine.quiz.asking import owner_of
from engine.show.commands import ToggleAccepted
from engine.show.findings import question_results
from engine.show.marks import other_answers
from engine.show.results import results_of
from engine.show.state import ShowState
from engine.store.files import write_bytes
from engine.words.text import joined, quoted
from engine.words.translation import _, ngettext
from frontends.printing.saved_game import local_time
from frontends.show.presenters import phone_presenter_for
from frontends.show.report.page import report_page
from frontends.show.room_screens.debrief import Debrief


def report_path(show_file: Path) -> Path:
    show_file = show_file_of(show_file) or show_file
    return show_file.with_name(f"{show_file.stem}-report.html")


def about_show(show: PastShow) -> str:
    """When a show began, and how many people it had."""
    if show.state is None:
        return _("This show is damaged")
    people = ngettext("{count} person", "{count} people", len(show.state.present))
    unfinished = "" if show.is_finished else _("unfinished")
    return joined(local_time(show.started), people, unfinished, between=" · ")


def has_debrief(show: ShowState) -> bool:
    return show.plan.everybody_plays and bool(show.finished_games)


def debrief_drafts(show: ShowState) -> Iterator[Debrief]:
    if has_debrief(show):
        yield from phone_presenter_for(show.plugin).debrief(show).results()
    else:
        yield Debrief()


def whole_debrief(show: ShowState, on_progress: Callable[[float], None]) -> Debrief:
    for debrief in debrief_drafts(show):
        on_progress(debrief.progress)
    return debrief


def write_report(path: Path, show: ShowState, debrief: Debrief) -> None:
    write_bytes(path, report_page(show, debrief))


def set_accepted(runner: Runner, number: int, answer: str, is_accepted: bool) -> None:
    """Accepts an answer, or takes that back, each time that the numbered question was asked."""
    show = runner.snapshot.state
    questions = question_results(show, results_of(show))
    if not 0 < number <= len(questions):
        raise BadRequest(_("The report has no question {number}.", number=number))
    asked = questions[number - 1]
    if not owner_of(asked.question).can_be_accepted:
        refusal = _("Question {number} has choices, and only a typed answer can be accepted.")
        raise BadRequest(refusal.format(number=number))
    normalize = owner_of(asked.question).normalize
    found = [
        (place, other)
        for place, marked in enumerate(show.marked)
        if marked.question == asked.place
        for other in other_answers(show, place)
        if normalize(other.text) == normalize(answer)
    ]
    if not found:
        raise BadRequest(_("Nobody answered {answer}.", answer=quoted(answer)))
    for place, other in found:
        if other.is_accepted != is_accepted:
            runner.submit(Seat.HOST, ToggleAccepted(other.text, place))
