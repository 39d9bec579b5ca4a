"""The room's window, stepped by the console's loop so that the two share one thread."""

import time

import attrs
import pygame

from frontends.show.room import RoomApplication
from frontends.window.app import Window
from frontends.window.display import close_display


class RoomWindow:
    def __init__(
        self, navigator: RoomApplication, *, display: int = 0, full_screen: bool = False
    ) -> None:
        self.navigator = navigator
        if full_screen:
            preferences = self.navigator.preferences
            preferences.now = attrs.evolve(preferences.now, full_screen=True)
        self._display = display
        self.stays_open = False
        """Whether the display is kept, as closing it would close the console's window too."""
        self._window: Window | None = None
        self._last = time.monotonic()

    @property
    def is_open(self) -> bool:
        return self._window is not None

    def open(self) -> None:
        if self._window is None:
            self.navigator.is_closed = False
            self._window = Window(self.navigator, display=self._display)

    def close(self) -> None:
        if self._window is not None:
            self._window = None
            close_display()

    def step(self, events: list[pygame.event.Event] | None = None) -> None:
        self._last, before = time.monotonic(), self._last
        seconds = min(self._last - before, 0.1)
        if self._window is None:
            self.navigator.tick(seconds)
            return
        self._window.step(seconds, events)
        if self.navigator.is_closed and not self.stays_open:
            self.close()
