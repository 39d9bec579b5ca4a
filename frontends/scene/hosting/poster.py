"""A question, or the mean's sum, in large type for the room."""

from collections.abc import Callable
from typing import NamedTuple

from engine.hosting.questions import LETTERS
from engine.hosting.quiz import Quiz
from engine.hosting.show import LiveShow
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.toolkit.screen import Button, Navigator, Screen


class Poster(NamedTuple):
    heading: str
    text: str
    items: tuple[str, ...]
    note: str = ""


def poster_of(show: LiveShow) -> Poster | None:
    """It holds nothing that the room may not know."""
    presenter, table = host_presenter_for(show.table.game), show.table
    if show.worked_mean_seq == table.seq:
        total, *steps = presenter.worked_mean(table.view)
        return Poster(_("The mean of the prizes left"), total, tuple(steps))
    quiz = Quiz(table, show.file, presenter)
    if (question := quiz.question) is None:
        return None
    choices = (
        f"{letter}) {choice}" for letter, choice in zip(LETTERS, question.choices, strict=False)
    )
    missed = [mark for mark in quiz.marks[-1:] if not mark.right and show.plan.wrong == "pass"]
    note = _("That was not right. Here is another.") * bool(missed)
    return Poster(_("Question for {team}", team=quiz.team), question.text, tuple(choices), note)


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
