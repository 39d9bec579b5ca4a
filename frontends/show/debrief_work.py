"""Working the debrief out in another process, as far as possible while the show is going on."""

from attrs import evolve

from engine.show.results import Results
from engine.show.state import ShowState
from engine.show.views import RoomView
from frontends.services.worker import WorkerTask
from frontends.show.presenters import phone_presenter_for
from frontends.show.report.saving import has_debrief
from frontends.show.room_screens.debrief import Debrief


class DebriefWork:
    def __init__(self) -> None:
        self._preparation: WorkerTask | None = None
        self._prepared: object = None
        self._task: WorkerTask | None = None
        self._results: Results | None = None

    @property
    def draft(self) -> Debrief:
        task = self._task
        if task and task.error:
            return Debrief()
        return (task and task.result) or Debrief(progress=0.0)

    def prepare(self, show: ShowState) -> None:
        """Starts the slow work again after each offer. What has been worked out already is kept."""
        moment = show.game.number, len(show.game.decisions)
        if show.game.decisions and moment != self._prepared:
            if self._preparation:
                self._preparation.stop()
            task = phone_presenter_for(show.plugin).preparation(_without_pictures(show))
            self._preparation, self._prepared = WorkerTask(task, is_awaited=False), moment

    def finish(self, show: ShowState, room: RoomView) -> None:
        """Makes the debrief, unless it has been made for these games already."""
        games = room.results and room.results._replace(people={}, teams={})
        if has_debrief(show) and games != self._results:
            self.stop()
            task = phone_presenter_for(show.plugin).debrief(_without_pictures(show))
            self._task, self._results = WorkerTask(task), games

    def stop(self) -> None:
        for task in filter(None, (self._preparation, self._task)):
            task.stop()


def _without_pictures(show: ShowState) -> ShowState:
    """The show without its pictures, which are large and which the other process does not need."""
    questions = tuple(evolve(question, picture=None) for question in show.plan.questions)
    return evolve(show, header=evolve(show.header, plan=evolve(show.plan, questions=questions)))
