"""The menus of past shows: opening a report, accepting an answer afterwards, and deleting."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from engine.errors import BadFile
from engine.hosting.past_shows import PastShow, delete_show, past_show_at, past_shows
from engine.hosting.runner import Runner
from engine.quiz.asking import owner_of
from engine.quiz.formulas import readable
from engine.quiz.question import Question
from engine.show.findings import QuestionResult, question_results
from engine.show.marks import SameAnswers, acceptable_answers
from engine.show.results import results_of
from engine.show.state import ShowState
from engine.words.text import joined, listed
from engine.words.translation import _
from frontends.screens.any_game.report import ReportScreen
from frontends.screens.presenting.presentation import Task
from frontends.screens.toolkit.menu import Entry, Menu, numbered, open_menu
from frontends.screens.toolkit.report import Report
from frontends.screens.toolkit.screen import Button
from frontends.services.application import Application
from frontends.services.saved_games_menu import paged_menu
from frontends.show.commands.people import about_answer
from frontends.show.report.saving import (
    about_show,
    debrief_drafts,
    report_path,
    set_accepted,
    write_report,
)
from frontends.show.report.spreadsheets import save_results


def open_past_shows(app: Application) -> None:
    def entries() -> Iterator[Entry]:
        for show in past_shows():
            yield show.title, about_show(show), partial(_open_show, app, show)

    app.open(paged_menu(app, _("Past shows"), entries, _("There is no saved show yet.")))


def _open_show(app: Application, show: PastShow) -> None:
    def open_report() -> None:
        app.open(ReportScreen(app, show.title, Task.of(_save_and_open_report, show.path)))

    def open_answers() -> None:
        app.open(_AnswersMenu(app, show.path))

    entries: list[Entry] = []
    if show.state:
        entries.append((_("Open the report"), _("It has each person's marks"), open_report))
        if _answers_to_accept(show.state):
            hint = _("The marks, the scores and the report follow")
            entries.append((_("Accept an answer"), hint, open_answers))
        entries.append((_("Resume"), "", partial(app.open_file, show.path)))
    delete = partial(_ask_to_delete, app, show)
    entries.append((_("Delete"), _("With all that names its people"), delete))
    open_menu(app, show.title, entries, about_show(show))


def _save_and_open_report(path: Path) -> Iterator[Report]:
    show = past_show_at(path).readable_state()
    for debrief in debrief_drafts(show):
        yield Report(_("Working it out…"), progress=0.9 * debrief.progress)
    write_report(page := report_path(path), show, debrief)
    click.launch(str(page))
    yield Report(_("The report opens in your browser."), (str(page),))


def _answers_to_accept(show: ShowState) -> list[tuple[QuestionResult, SameAnswers]]:
    """Every typed answer that was not right, with the near misses first."""
    others = [
        (one, same)
        for one in question_results(show, results_of(show))
        for same in acceptable_answers(one.question, one.marks)
    ]
    return sorted(others, key=lambda pair: not pair[1].is_near_miss)


def _beside_the_key(question: Question, answer: str) -> str:
    owner = owner_of(question)
    given, key = owner.shown(question, answer), readable(owner.key(question))
    return _('"{answer}" for "{key}"', answer=given, key=key)


class _AnswersMenu(Menu):
    def __init__(self, app: Application, path: Path) -> None:
        self._path, self._show = path, past_show_at(path).readable_state()
        self._answers = self._rows()
        super().__init__(
            app,
            _("Accept an answer"),
            lambda: self._answers,
            about=_("Choose any answer that should count as right."),
        )

    def _rows(self) -> list[Button]:
        others = _answers_to_accept(self._show)
        buttons = numbered(
            (
                _beside_the_key(one.question, same.text),
                f"{one.number}. {readable(one.question.text)}",
                partial(self._set, one.number, same.text, not same.is_accepted),
            )
            for one, same in others
        )
        return [
            button._replace(value=about_answer(same))
            for button, (_one, same) in zip(buttons, others, strict=True)
        ]

    def _set(self, number: int, answer: str, is_accepted: bool) -> None:
        with closing(Runner.resume(self._path)) as runner:
            set_accepted(runner, number, answer, is_accepted)
            self._show = runner.snapshot.state
            self._answers = self._rows()
            for outcome in save_results(runner):
                if isinstance(outcome, BadFile):
                    raise outcome


def _ask_to_delete(app: Application, show: PastShow) -> None:
    def delete() -> None:
        left = delete_show(show)
        app.home()
        open_past_shows(app)
        app.alert = deletion_notice(left)

    entries: list[Entry] = [(_("Keep it"), "", app.back), (_("Delete it for good"), "", delete)]
    open_menu(app, show.title, entries, deletion_warning())


def deletion_warning() -> str:
    return _("This deletes its marks, its games, its lists and its report. It cannot be undone.")


def deletion_notice(left: list[Path]) -> str:
    kept = left and _("These files are not ours, so they are kept: {files}", files=listed(left))
    return joined(_("The show is deleted."), kept or "")
