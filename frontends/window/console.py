"""The host's console in a window of its own, beside the room's."""

import time

import pygame
from pygame._sdl2 import video

from engine.words.translation import _
from frontends.app.application import Application
from frontends.window.app import Window
from frontends.window.audience import AudienceWindow


class ConsoleWindow(Window):
    """pygame's display is the room's window, so this one is drawn through a texture."""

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


def run_windows(room: AudienceWindow, console: Application | None) -> None:
    """Until the console is closed, or the room's window if there is no console."""
    room.stays_open = console is not None
    window, last = ConsoleWindow(console) if console else None, time.monotonic()
    while not (console.done if console else room.navigator.is_closed):
        last, before = time.monotonic(), last
        events = pygame.event.get()
        own = [event for event in events if window and window.owns(event)]
        room.step([event for event in events if event not in own])
        if window:
            window.step(min(last - before, 0.1), own)
        time.sleep(max(0.0, 1 / 60 - (time.monotonic() - last)))
