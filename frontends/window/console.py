"""The host's console in a window of its own, beside the room's."""

import time
from collections.abc import Callable

import pygame
from pygame._sdl2 import video

from engine.words.translation import _
from frontends.services.application import Application
from frontends.window.app import Window
from frontends.window.room import RoomWindow


class ConsoleWindow(Window):
    """The console's window. It is drawn through a texture, as pygame's display is the room's."""

    def owns(self, event: pygame.event.Event) -> bool:
        return getattr(getattr(event, "window", None), "id", None) == self._window.id

    def _open(self, display: int) -> None:
        scale = max(1, pygame.display.get_desktop_sizes()[0][1] / 900)  # a fine screen needs more
        size = round(1100 * scale), round(680 * scale)
        self._window = video.Window(_("Dealhouse: the host's console"), size, resizable=True)
        self._renderer = video.Renderer(self._window)
        self._canvas: pygame.Surface = pygame.Surface((1, 1))

    def _resize(self) -> None:
        pass

    def _surface(self) -> pygame.Surface:
        width, height = self._window.size
        if self._canvas.get_size() != (width, height):
            self._canvas = pygame.Surface((width, height))
        return self._canvas

    def _show(self) -> None:
        video.Texture.from_surface(self._renderer, self._canvas).draw()
        self._renderer.present()


class ShowWindows:
    """The room's window, and the console's once that has been opened."""

    def __init__(self, room: RoomWindow, new_console: Callable[[], Application]) -> None:
        self._room, self._new_console = room, new_console
        self._console: ConsoleWindow | None = None

    def open_console(self) -> None:
        if self._console is None:
            self._console = ConsoleWindow(self._new_console())

    def run(self) -> None:
        """Runs until the host quits in the console, or in a room's window with the host's keys."""
        room, last = self._room, time.monotonic()
        room.stays_open = True
        while not (room.navigator.has_host_keys and room.navigator.is_closed):
            last, before = time.monotonic(), last
            events, console = pygame.event.get(), self._console
            own = [event for event in events if console and console.owns(event)]
            room.step([event for event in events if event not in own])
            if console:
                console.step(min(last - before, 0.1), own)
            if console and console.navigator.done:
                return
            time.sleep(max(0.0, 1 / 60 - (time.monotonic() - last)))
