"""The window's loop: it paints the navigator's screen and passes input on."""

import time
from functools import partial
from pathlib import Path

import pygame

from frontends.screens.toolkit.text_page import CURSOR
from frontends.services.application import Application
from frontends.services.preferences import Preferences
from frontends.window.clipboard import clipboard_text, put_on_clipboard
from frontends.window.display import close_display, open_display, set_full_screen
from frontends.window.keyboard import name_of_key
from frontends.window.painter import paint
from frontends.window.sound import Speaker
from frontends.window.toolkit.pen import Pen

_FRAME_SECONDS, _IDLE_SECONDS = 1 / 60, 1 / 30


class Window:
    def __init__(
        self, navigator: Application, *, display: int = 0, size: tuple[int, int] | None = None
    ) -> None:
        self.navigator = navigator
        self.preferences: Preferences = navigator.preferences
        self._size = size
        self._full_screen = self.preferences.now.full_screen
        self._open(display)
        self._speaker = Speaker()
        self._pointer = (-1, -1)
        self._held_button: str | None = None
        self._text_of_shortcut = ""
        """The text that SDL sends after a shortcut, which no text box should get."""
        self.pen = self._paint()

    def run(self) -> None:
        """Runs until the last screen closes."""
        last = time.perf_counter()
        try:
            while not self.navigator.done:
                last, before = time.perf_counter(), last
                # A stall must not count as the quiet time before an answer.
                drew = self.step(min(last - before, 0.1))
                time.sleep(
                    max(
                        0.0,
                        (_FRAME_SECONDS if drew else _IDLE_SECONDS) - (time.perf_counter() - last),
                    )
                )
        finally:
            self.navigator.quit()
            close_display()

    def step(self, seconds: float, events: list[pygame.event.Event] | None = None) -> bool:
        """One turn of the loop. It draws only if something has changed, and says whether it did."""
        changed = self.navigator.tick(seconds) or self.pen.is_moving
        for event in pygame.event.get() if events is None else events:
            if (
                changed
                and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN)
                and not self.navigator.done
            ):
                self.pen = self._paint()  # so that it finds the buttons where they now are
            changed |= self._handle(event)
        if self.navigator.done:
            return False
        if text := self.navigator.copied:
            self.navigator.copied = None
            put_on_clipboard(text)
        if self._full_screen != self.preferences.now.full_screen:
            self._full_screen = self.preferences.now.full_screen
            self._resize()
        if not changed:
            self._speaker.prepare_one()
        else:
            self.pen = self._paint()
            self._show()
            if cursor := self.pen.boxes.get(CURSOR):  # an input method puts its choices beside it
                pygame.key.set_text_input_rect(pygame.Rect(cursor))
            self.navigator.screen.mark_as_seen()
        return changed

    def _open(self, display: int) -> None:
        open_display(full_screen=self._full_screen, number=display, size=self._size)

    def _resize(self) -> None:
        set_full_screen(self._full_screen, self._size)

    def _surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def _show(self) -> None:
        self._speaker.update(self.navigator.screen.sound, muted=self.preferences.now.muted)
        pygame.display.flip()

    def _paint(self) -> Pen:
        pen = Pen(self._surface(), still=self.preferences.now.reduced_motion, pointer=self._pointer)
        paint(pen, self.navigator)
        return pen

    def _handle(self, event: pygame.event.Event) -> bool:
        """Handles an event, and says whether it could have changed the picture."""
        navigator = self.navigator
        if navigator.done:
            return False
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            navigator.ask_to_quit()
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.TEXTEDITING:
            navigator.screen.compose(event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._held_button = navigator.screen.button_at(*event.pos)
            navigator.click(event.pos[0], event.pos[1], slack=4)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._held_button = None
        elif event.type == pygame.MOUSEWHEEL and event.y:
            navigator.scroll(-event.y)
        elif event.type == pygame.MOUSEMOTION:
            return self._move_pointer(event.pos)
        elif event.type == pygame.DROPFILE:
            open_file = partial(navigator.open_file, Path(event.file))
            navigator.attempt(partial(navigator.once_nothing_is_unsaved, open_file))
        return True

    def _press(self, event: pygame.event.Event) -> None:
        navigator, takes_text = self.navigator, self.navigator.screen.takes_text
        key = name_of_key(event, as_text=takes_text)
        now, change = self.preferences.now, self.preferences.change
        is_text = key == "space" or len(key or "") == 1
        if is_text and takes_text and navigator.alert is None:
            self._text_of_shortcut = ""
            return  # its text follows, as the layout and any input method make it
        self._text_of_shortcut = getattr(event, "unicode", "")
        if key == "full screen":
            navigator.attempt(partial(change, full_screen=not now.full_screen))
        elif key in ("m", "M") and not takes_text:
            navigator.attempt(partial(change, muted=not now.muted))
        elif key == "paste":
            navigator.paste(clipboard_text())
        elif key:
            navigator.press(key)

    def _type(self, text: str) -> None:
        was_shortcut, self._text_of_shortcut = text == self._text_of_shortcut, ""
        for letter in "" if was_shortcut else text:
            if self.navigator.screen.takes_text:
                self.navigator.press("space" if letter == " " else letter)

    def _move_pointer(self, place: tuple[int, int]) -> bool:
        screen = self.navigator.screen
        before, self._pointer = screen.button_at(*self._pointer), place
        return screen.drag(self._held_button, place[0]) or screen.button_at(*place) != before
