"""What a room is told, after the podium, of how it decided. It names nobody."""

from collections.abc import Callable
from typing import NamedTuple

from frontends.screens.toolkit.report import Bar
from frontends.screens.toolkit.screen import Button, Navigator, Screen


class DebriefRow(NamedTuple):
    label: str
    bars: tuple[Bar, ...]
    """Every row of a slide has the same ones, and their labels make its legend."""
    note: str = ""


class DebriefSlide(NamedTuple):
    heading: str
    finding: str
    """One sentence that says what the slide shows of this room."""
    rows: tuple[DebriefRow, ...] = ()
    notes: tuple[str, ...] = ()
    """Small print, such as what was assumed and whose figures these are."""


class Exercise(NamedTuple):
    question: str
    answer: str


class Debrief(NamedTuple):
    slides: tuple[DebriefSlide, ...] = ()
    worksheet: tuple[Exercise, ...] = ()
    progress: float = 1.0
    """How much has been worked out. Below 1 it is a draft, and may be empty."""


class DebriefScreen(Screen):
    layout = "debrief"

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        status: str,
        slide: DebriefSlide,
        host_keys: Callable[[], list[Button]],
    ) -> None:
        super().__init__(navigator)
        self.title, self.status, self.slide = title, status, slide
        self._host_keys = host_keys

    def press(self, key: str) -> None:
        self.click("debrief" if key in ("enter", "space", "right") else self.hotkey(key))

    def shortcuts(self) -> list[Button]:
        return self._host_keys()
