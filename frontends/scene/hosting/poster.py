"""A question, its answer or the mean's sum, in large type for the room."""

from collections.abc import Callable
from typing import NamedTuple

from engine.show.state import Showing
from engine.show.views import MarkedQuestion, RoomView
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import HostPresenter
from frontends.scene.toolkit.screen import Button, Navigator, Screen, Sound


class Poster(NamedTuple):
    heading: str
    text: str
    items: tuple[str, ...]
    right_items: tuple[str, ...] = ()
    tone: str = ""
    """Either "yes" or "no", for a heading that has a colour."""
    counts: tuple[int, ...] = ()
    """How many people chose each item."""


def poster_of(room: RoomView, presenter: HostPresenter) -> Poster | None:
    if room.showing is Showing.MEAN:
        total, *steps = presenter.worked_mean(room.game)
        return Poster(_("The mean of the prizes left"), total, tuple(steps))
    if marked := room.marked:
        text, choices = marked.question
        tone = "yes" if marked.right else "no"
        return Poster(verdict_on(marked), text, choices or marked.answers, marked.answers, tone)
    if room.question is None:
        return None
    return Poster(_("Question for {team}", team=room.team), *room.question)


def verdict_on(marked: MarkedQuestion) -> str:
    if marked.right:
        return _("That is right, {team}!", team=marked.team)
    return _("Not this time, {team}.", team=marked.team)


class PosterScreen(Screen):
    layout = "poster"
    progress = ""
    """A line that changes while the poster stays, such as how many have answered."""

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        poster: Poster,
        host_keys: Callable[[], list[Button]],
    ) -> None:
        super().__init__(navigator)
        self.title, self.poster, self._host_keys = title, poster, host_keys

    @property
    def sound(self) -> Sound | None:
        name = {"yes": "good", "no": "bad"}.get(self.poster.tone)
        return Sound(name, id(self)) if name else None

    def press(self, key: str) -> None:
        self.click(self.hotkey("space" if key == "enter" else key))

    def shortcuts(self) -> list[Button]:
        return self._host_keys()
