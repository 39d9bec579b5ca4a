"""The prompt_toolkit application: it paints the navigator's screen and passes input on."""

import asyncio
import io
import signal
import sys
import threading
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.styles import Style

from engine.errors import BrokenPlugin
from engine.words import language
from frontends.screens.toolkit.screen import Navigator
from frontends.terminal.painter import paint
from frontends.terminal.toolkit.canvas import Canvas
from frontends.terminal.toolkit.palette import PALETTE

_TICK_SECONDS = 0.04
_KEY_NAMES = {
    **{key: key for key in ("left", "right", "up", "down", "home", "end", "pageup", "pagedown")},
    **{key: key for key in ("enter", "escape", "space", "tab", "backspace", "delete")},
    "c-j": "enter",
    "s-tab": "backtab",
    "f1": "?",
}


def run_terminal(navigator: Navigator, alongside: Callable[[], bool] | None = None) -> None:
    """Runs until the last screen closes. Ctrl-C restores the terminal and is raised again.

    `alongside` is called often enough to keep a window moving, and says whether to quit.
    """
    terminal = _Terminal(navigator, alongside)
    messages = io.StringIO()  # a bot's prints and any warning would spoil the screen
    try:
        with redirect_stderr(messages):
            asyncio.run(terminal.run())
    finally:
        language.switch_to(terminal.language)
        navigator.quit()
        sys.stderr.write(messages.getvalue())


class _Terminal(UIControl):
    def __init__(self, navigator: Navigator, alongside: Callable[[], bool] | None) -> None:
        self._navigator = navigator
        self._alongside = alongside
        self._size = (0, 0)
        self.language = language.current()
        """The language in use, which prompt_toolkit would lose between one key and the next."""
        self._app: Application[None] = Application(
            layout=Layout(Window(self, style="class:screen", always_hide_cursor=True)),
            key_bindings=self._bindings(),
            style=Style.from_dict(PALETTE),
            include_default_pygments_style=False,
            full_screen=True,
            mouse_support=True,
        )
        self._app.ttimeoutlen = 0.05  # or Esc would lag by half a second

    async def run(self) -> None:
        if threading.current_thread() is threading.main_thread():
            with suppress(NotImplementedError):  # Windows has no such signal to handle
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self._interrupt)
        await self._app.run_async(pre_run=self._start_clock)

    def _start_clock(self) -> None:
        self._app.create_background_task(self._keep_time())

    def create_content(self, width: int, height: int) -> UIContent:
        self._size = width, height
        if self._navigator.done or (canvas := self._paint()) is None:
            return UIContent()
        self._navigator.screen.mark_as_seen()
        return UIContent(lambda y: [*canvas.fragments(y)], line_count=height, show_cursor=False)

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        navigator, kind = self._navigator, mouse_event.event_type
        if kind in (MouseEventType.SCROLL_UP, MouseEventType.SCROLL_DOWN):
            with self._taking_input():
                navigator.scroll(1 if kind is MouseEventType.SCROLL_DOWN else -1)
        elif kind is MouseEventType.MOUSE_DOWN and mouse_event.button is MouseButton.LEFT:
            with self._taking_input():
                navigator.click(*mouse_event.position)

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        def bind(key: str, name: str | None) -> None:
            @bindings.add(key, eager=name is not None)
            def _(event: KeyPressEvent) -> None:
                with self._taking_input():
                    self._navigator.press(name or event.data)

        bind(Keys.Any, None)
        for key, name in _KEY_NAMES.items():
            bind(key, name)

        @bindings.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            with self._taking_input():
                self._navigator.paste(event.data)

        bindings.add("c-c")(lambda _: self._interrupt())
        bindings.add(Keys.SIGINT)(lambda _: self._interrupt())
        bindings.add("c-z")(lambda event: event.app.suspend_to_background())
        bindings.add("c-l")(lambda event: event.app.renderer.clear())
        return bindings

    @contextmanager
    def _taking_input(self) -> Iterator[None]:
        with language.in_language(self.language):
            yield
            self.language = language.current()
        if text := self._navigator.copied:
            self._navigator.copied = None
            self._app.output.write_raw(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")  # OSC 52
        if not self._navigator.done:
            # Keys that arrive together must each find the buttons where they now are.
            self._paint()
        elif not self._app.is_done:
            self._app.exit()

    def _paint(self) -> Canvas | None:
        try:
            with language.in_language(self.language):
                return paint(self._navigator, *self._size)
        except BrokenPlugin as error:  # there is no screen on which to show an alert
            if not self._app.is_done:
                self._app.exit(exception=error)
            return None

    def _interrupt(self) -> None:
        if not self._app.is_done:
            self._app.exit(exception=KeyboardInterrupt)

    async def _keep_time(self) -> None:
        last = time.monotonic()
        while True:
            await asyncio.sleep(_TICK_SECONDS / (5 if self._alongside else 1))
            language.switch_to(self.language)
            if self._alongside and self._alongside():
                self._app.exit()
                return
            last, before = time.monotonic(), last
            # A stall, such as Ctrl-Z, must not count as the quiet time before an answer.
            if self._navigator.tick(min(last - before, 0.2)):
                self._app.invalidate()
