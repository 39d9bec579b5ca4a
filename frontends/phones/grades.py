"""Each person's decisions, graded once a game is over. People who answered alike share the work."""

from engine.hosting.people_logs import own_table
from engine.show.own_games import Answers
from engine.show.state import ShowState
from engine.words import language
from engine.words.translation import _
from frontends.screens.toolkit.report import Report
from frontends.services.worker import WorkerTask
from frontends.show.presenters import phone_presenter_for

_Key = tuple[Answers, language.Language]


class Grades:
    def __init__(self) -> None:
        self._show: ShowState | None = None
        self._reports: dict[_Key, Report] = {}
        self._waiting: dict[_Key, set[int]] = {}
        """The people who wait for each report."""
        self._task: WorkerTask | None = None
        self._is_stopped = False

    def report_for(self, show: ShowState, person: int, answers: Answers | None) -> Report | None:
        """A person's report, or one line that says that it is being worked out."""
        if show.turn is not None or answers is None:
            return None
        if self._show is None or self._show.game.header is not show.game.header:
            self._drop_work()
            self._show, self._reports = show, {}
        key = answers, language.current()
        if key in self._reports or self._is_stopped:
            return self._reports.get(key)
        self._waiting.setdefault(key, set()).add(person)
        return Report(_("Working it out…"))

    def update(self) -> set[int]:
        """Works on one report at a time, and returns the people whose report is now ready."""
        if not self._waiting or (show := self._show) is None:
            return set()
        answers, own_language = key = next(iter(self._waiting))
        if self._task is None:
            with language.in_language(own_language):
                table = own_table(show, show.last_counted_game, answers)
                presenter, has_quiz = phone_presenter_for(show.plugin), bool(show.plan.questions)
                self._task = WorkerTask(presenter.grades(table, avoids_marks=has_quiz))
        if not self._task.is_done:
            return set()
        self._reports[key], self._task = self._task.result or Report(self._task.error or ""), None
        return self._waiting.pop(key)

    def stop(self) -> None:
        self._is_stopped = True
        self._drop_work()

    def _drop_work(self) -> None:
        if self._task:
            self._task.stop()
        self._waiting, self._task = {}, None
