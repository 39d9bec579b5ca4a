"""Each person's decisions, graded once a game is over. People who answered alike share the work."""

from engine.hosting.people_logs import own_table
from engine.show.crowd import Person
from engine.show.phones.own_games import Answers, answers_in
from engine.show.state import ShowState
from engine.words import language
from frontends.app.worker import WorkerTask
from frontends.scene.phones.phone_presenter import phone_presenter_for
from frontends.scene.toolkit.report import Report


class Grades:
    def __init__(self) -> None:
        self._show: ShowState | None = None
        self._reports: dict[tuple[Answers, str], Report] = {}
        self._wanted: dict[tuple[Answers, str], tuple[Person, language.Language]] = {}
        self._task: WorkerTask | None = None

    def report_for(self, show: ShowState, person: Person) -> Report | None:
        """None until it is ready. Asking for it has it worked out."""
        if show.turn is not None or (answers := answers_in(show, show.game, person.number)) is None:
            return None
        if self._show is None or self._show.game is not show.game:
            self.stop()
            self._show = show
        key = answers, language.current().code
        if key not in self._reports:
            self._wanted.setdefault(key, (person, language.current()))
        return self._reports.get(key)

    def follow(self) -> bool:
        """Works on one report at a time, and says whether one has just become ready."""
        if not self._wanted or (show := self._show) is None:
            return False
        key, (person, own_language) = next(iter(self._wanted.items()))
        if self._task is None:
            with language.in_language(own_language):
                table = own_table(show, show.game, person, key[0])
                self._task = WorkerTask(phone_presenter_for(show.plugin).grades(table))
        if not self._task.is_done:
            return False
        self._reports[key] = self._task.result or Report(self._task.error or "")
        del self._wanted[key]
        self._task = None
        return True

    def stop(self) -> None:
        if self._task:
            self._task.stop()
        self._reports, self._wanted, self._task = {}, {}, None
