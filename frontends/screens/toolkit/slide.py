"""A slide: a heading, a sentence in large type, and a few items below it."""

from typing import NamedTuple

from engine.quiz.asking import Asked, owner_of
from engine.quiz.question import LETTERS, Picture, Question
from frontends.screens.toolkit.screen import Button, Screen, Sound
from frontends.screens.toolkit.text_box import TextBox


class Slide(NamedTuple):
    """The content of a slide. Its text, its items and its note may hold formulas."""

    heading: str
    text: str
    items: tuple[str, ...] = ()
    right_items: tuple[str, ...] = ()
    tone: str = ""
    """Either "yes" or "no", for a heading that has a colour."""
    counts: tuple[int, ...] = ()
    """How many people chose each item."""
    picture: Picture | None = None
    note: str = ""
    """How to answer, or the explanation of the answer."""


class SlideScreen(Screen):
    layout = "slide"
    title: str
    slide: Slide
    status: str = ""
    """Text for the right of the title bar."""
    chosen: frozenset[int] = frozenset()
    """The places of the items that the person at this screen has taken."""
    has_tick_boxes = False
    box: TextBox | None = None
    """Where an answer is typed, if it is typed on this screen."""
    top = 0
    """The first line in sight, where a terminal is too small for them all."""

    def actions(self) -> list[Button]:
        """Large buttons below the slide. They must be among the shortcuts too."""
        return []

    def turn_page(self, key: str) -> bool:
        """Scrolls if the key is one for scrolling, and says whether it was."""
        if step := {"pageup": -5, "pagedown": 5}.get(key):
            self.top = max(0, self.top + step)
        return bool(step)

    @property
    def progress(self) -> str:
        """A line below the heading."""
        return ""

    @property
    def sound(self) -> Sound | None:
        name = {"yes": "good", "no": "bad"}.get(self.slide.tone)
        return Sound(name, id(self)) if name else None


def question_slide(heading: str, question: Asked) -> Slide:
    items = tuple(
        f"{one}) {choice}" for one, choice in zip(LETTERS, question.choices, strict=False)
    )
    return Slide(heading, question.text, items, picture=question.picture, note=question.instruction)


def answer_slide(heading: str, question: Question) -> Slide:
    slide = question_slide(heading, Asked.of(question))._replace(note=question.explanation)
    if not slide.items:
        key = (owner_of(question).key(question),)
        return slide._replace(items=key, right_items=key)
    return slide._replace(right_items=tuple(slide.items[one] for one in question.right_choices))
