"""A question, or the mean's sum, in large type for the room."""

from collections.abc import Callable
from typing import NamedTuple

from engine.show.state import Showing
from engine.show.views import RoomView
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import HostPresenter
from frontends.scene.toolkit.screen import Button, Navigator, Screen


class Poster(NamedTuple):
    heading: str
    text: str
    items: tuple[str, ...]
    note: str = ""


def poster_of(room: RoomView, presenter: HostPresenter) -> Poster | None:
    if room.showing is Showing.MEAN:
        total, *steps = presenter.worked_mean(room.game)
        return Poster(_("The mean of the prizes left"), total, tuple(steps))
    if (question := room.question) is None:
        return None
    note = _("That was not right. Here is another.") if question.follows_a_miss else ""
    return Poster(_("Question for {team}", team=room.team), question.text, question.choices, note)


class PosterScreen(Screen):
    layout = "poster"

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        poster: Poster,
        host_keys: Callable[[], list[Button]],
    ) -> None:
        super().__init__(navigator)
        self.title, self.poster, self._host_keys = title, poster, host_keys

    def shortcuts(self) -> list[Button]:
        return self._host_keys()
