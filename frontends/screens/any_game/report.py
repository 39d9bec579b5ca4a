"""A report on a screen of its own. It fills in while it is being worked out."""

from collections.abc import Callable

from engine.words.translation import _
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.presenting.presentation import Task
from frontends.screens.toolkit.pages import Page
from frontends.screens.toolkit.report import Report, Row, Stop
from frontends.screens.toolkit.screen import Button, Screen

CHART = "chart"
"""The name of the chart's box."""


class ReportScreen(Screen):
    """Shows a report.

    `actions` gives the keys for the chosen row or point, and Enter runs the first.
    """

    layout = "report"

    def __init__(
        self,
        navigator: GameNavigator,
        title: str,
        task: Task,
        actions: Callable[[str | None], list[Button]] = lambda chosen: [],
        *,
        has_terms: bool = False,
    ) -> None:
        super().__init__(navigator)
        self.title = title
        self._start, self._actions = navigator.start_task, actions
        self._task = navigator.start_task(task)
        self._has_terms = has_terms
        """Whether terms will come.

        Their key is shown from the start, so that no other key moves.
        """
        self._awaits_terms = False

    @property
    def report(self) -> Report:
        if self._task.error:
            return Report(_("Sorry"), (self._task.error,))
        return self._task.result or Report(_("Working it out…"), progress=0)

    @property
    def stop(self) -> Stop | None:
        return next((stop for stop in self._stops if stop.id == self.focus), None)

    def rows_in_sight(self, room: int) -> tuple[Row, ...]:
        rows = self.report.rows
        first = max(0, min(self._place_in(rows) - room // 2, len(rows) - room))
        return rows[first : first + max(0, room)]

    def shortcuts(self) -> list[Button]:
        terms = [Button("terms", _("Figures"), self._show_terms, "f")] if self._has_terms else []
        return [*self._actions(self.focus), *terms, *super().shortcuts()]

    def restart(self, task: Task) -> None:
        self._task.stop()
        self._task = self._start(task)

    def press(self, key: str) -> None:
        steps = {"up": -1, "left": -1, "backtab": -1, "pageup": -8, "pagedown": 8}
        if key not in (*steps, "down", "right", "tab"):
            self.click(self.hotkey(key))
        elif items := self._stops if key in ("left", "right") and self._stops else self.report.rows:
            place = self._place_in(items)
            if any(item.id == self.focus for item in items):
                place += steps.get(key, 1)
            self.focus = items[min(max(place, 0), len(items) - 1)].id

    def click_at(self, x: int, y: int) -> None:
        name = self.button_at(x, y)
        if self.drag(name, x):
            return
        if any(row.id == name for row in self.report.rows):
            name, self.focus = self.hotkey("enter") if name == self.focus else None, name
        self.click(name)

    def drag(self, button_id: str | None, x: int) -> bool:
        if button_id == CHART and self._stops and (box := self.boxes.get(CHART)):
            along = (x - box.x) / max(1, box.width - 1)
            self.focus = min(self._stops, key=lambda stop: abs(stop.x - along)).id
        return button_id == CHART

    def tick(self, seconds: float) -> bool:
        has_news = self._task.has_news()
        if self.focus is None and (rows := self.report.rows):
            self.focus = next((row for row in rows if row.role == "bad"), rows[0]).id
        if self._awaits_terms and self.report.terms:
            self._show_terms()
            return True
        return has_news

    def close(self) -> None:
        self._task.stop()

    @property
    def _stops(self) -> tuple[Stop, ...]:
        return self.report.chart.stops if self.report.chart else ()

    def _place_in(self, items: tuple[Row, ...] | tuple[Stop, ...]) -> int:
        """The index of the selected item.

        If it is not among them, the next one along the chart is used.
        """
        ids, order = [item.id for item in items], [stop.id for stop in self._stops]
        later = order[order.index(self.focus) :] if self.focus in order else [self.focus]
        return next((ids.index(name) for name in later if name in ids), len(ids) - 1)

    def _show_terms(self) -> None:
        self._awaits_terms = not self.report.terms
        if self.report.terms:
            self.navigator.open(Page(self.navigator, self.title, self.report.terms))
