"""Screens and the stack that holds them. A frontend paints the top one and passes input on."""

from collections.abc import Callable
from typing import NamedTuple

from engine.errors import DealhouseError
from engine.words.translation import _
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.focus import ARROWS, neighbour

_DOUBLE_CLICK_SECONDS = 0.5

MOVING_KEYS = (*ARROWS, "tab", "backtab")


class Button(NamedTuple):
    id: str
    label: str
    run: Callable[[], object]
    key: str | None = None
    detail: str = ""
    tone: str = ""
    """Either "yes" or "no", for an answer that has a colour."""
    value: str = ""
    """What a row of a form is set to."""


class Sound(NamedTuple):
    name: str
    occasion: object = None
    """The same sound plays again only when this changes."""


class Screen:
    """One screen.

    Keys arrive by name: one character, or "enter", "escape", "space", "left" and so on.
    """

    layout: str
    """Which of a frontend's painters draws it."""

    def __init__(self, navigator: "Navigator") -> None:
        self.navigator = navigator
        self.focus: str | None = None
        self.boxes: dict[str, Box] = {}
        """Where the frontend last drew each button."""
        self._focus_box: Box | None = None

    @property
    def takes_text(self) -> bool:
        """Whether letters are now text, and not shortcuts."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def ask_before_closing(self, close: Callable[[], None]) -> None:
        """Asks about any unsaved work, and calls `close` if the person agrees."""
        raise NotImplementedError

    @property
    def sound(self) -> Sound | None:
        return None

    def buttons(self) -> list[Button]:
        """The choices that the focus moves among."""
        return []

    def shortcuts(self) -> list[Button]:
        """The keys that are listed along the bottom, which can be clicked too."""
        return [
            Button("back", _("Back"), self.navigator.ask_to_go_back, "escape"),
            Button("quit", _("Quit"), self.navigator.ask_to_quit, "q"),
        ]

    def is_typing(self, key: str) -> bool:
        """Whether the key would be part of a number or a text, and not a command by itself."""
        return self.takes_text and len(key) == 1

    def press(self, key: str) -> None:
        if key in MOVING_KEYS:
            self.move_focus(key)
        elif key == "enter":
            self.click(self.focus)
        elif key == "space":
            self.click(self.hotkey(key) or self.focus)
        else:
            self.click(self.hotkey(key))

    def paste(self, text: str) -> None:
        pass

    def compose(self, text: str) -> None:
        """Shows the text that an input method is putting together, and has not typed yet."""

    def hotkey(self, key: str) -> str | None:
        return next((b.id for b in (*self.buttons(), *self.shortcuts()) if b.key == key), None)

    def click(self, button_id: str | None) -> None:
        """Handles a click on a button, or on nothing if `button_id` is None."""
        for button in (*self.buttons(), *self.shortcuts()):
            if button.id == button_id:
                button.run()
                return

    def click_at(self, x: int, y: int) -> None:
        self.click(self.button_at(x, y))

    def drag(self, button_id: str | None, x: int) -> bool:
        """Handles a drag that began on a button, and says whether it did anything."""
        return False

    def button_at(self, x: int, y: int) -> str | None:
        """The button at a point. Where two overlap, it is the one that was drawn last."""
        return next((name for name, box in reversed(self.boxes.items()) if box.holds(x, y)), None)

    def move_focus(self, key: str) -> None:
        boxes = {b.id: self.boxes[b.id] for b in self.buttons() if b.id in self.boxes}
        start = boxes.get(self.focus or "", self._focus_box)
        self.focus = neighbour(boxes, start, key)
        self._focus_box = boxes.get(self.focus or "")

    def drop_focus(self) -> None:
        self.focus = self._focus_box = None

    def scroll(self, lines: int) -> None:
        self.press("down" if lines > 0 else "up")

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether the screen must be drawn again."""
        return False

    def mark_as_seen(self) -> None:
        """Is called once the frontend has drawn this screen."""

    def come_back_into_sight(self) -> None:
        """Is called when the screen that was on top of this one has closed."""

    def close(self) -> None:
        pass


class Navigator:
    """Runs each input, and turns a user's error into an alert in place of a crash."""

    is_seen_by_the_room = False

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.alert: str | None = None
        self.banner = ""
        """A line that the window lays over the top of any screen."""
        self._error: str | None = None
        self.copied: str | None = None
        """Text that the frontend should put on the clipboard."""
        self._last_click: tuple[int, int, object] | None = None
        self._since_click = 0.0
        self.is_too_small = False
        """Set by a frontend that cannot show the screen, so that no key acts blindly."""

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def done(self) -> bool:
        return not self.screens

    @property
    def is_alert_an_error(self) -> bool:
        return self.alert is self._error

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def back(self) -> None:
        self.screens.pop().close()
        if self.screens:
            self.screen.come_back_into_sight()

    def home(self) -> None:
        while len(self.screens) > 1:
            self.back()

    def quit(self) -> None:
        while self.screens:
            self.back()

    def ask_to_go_back(self) -> None:
        if self.screen.has_unsaved_work:
            self.screen.ask_before_closing(self.back)
        else:
            self.back()

    def ask_to_quit(self) -> None:
        self.once_nothing_is_unsaved(self.quit)

    def once_nothing_is_unsaved(self, action: Callable[[], None]) -> None:
        """Runs an action that closes every screen, once each with unsaved work has asked."""

        def close_and_go_on() -> None:
            self.back()
            self.once_nothing_is_unsaved(action)

        if not any(screen.has_unsaved_work for screen in self.screens):
            action()
            return
        while not self.screen.has_unsaved_work:
            self.back()
        self.alert = None
        self.screen.ask_before_closing(close_and_go_on)

    def press(self, key: str) -> None:
        if self.is_too_small and key.lower() == "q":
            self.ask_to_quit()
        if self.alert is not None and not self.done and self.screen.is_typing(key):
            self.alert = None  # if it took the key, 12 would become 2
        self._input(lambda: self.screen.press(key if self.screen.takes_text else key.lower()))

    def click(self, x: int, y: int, slack: int = 0) -> None:
        """Passes a click on.

        The second half of a double click is dropped, if another button has come under it.
        """
        target = None if self.done else (self.screen, self.screen.button_at(x, y))
        if self._last_click and self._since_click < _DOUBLE_CLICK_SECONDS:
            last_x, last_y, last_target = self._last_click
            if max(abs(x - last_x), abs(y - last_y)) <= slack and target != last_target:
                return
        self._last_click, self._since_click = (x, y, target), 0.0
        self._input(lambda: self.screen.click_at(x, y))

    def paste(self, text: str) -> None:
        self._input(lambda: self.screen.paste(text))

    def scroll(self, lines: int) -> None:
        if not self.done and self.alert is None:
            self.screen.scroll(lines)

    def tick(self, seconds: float) -> bool:
        self._since_click += seconds
        if self.done or self.alert is not None:
            return False
        try:
            return self.screen.tick(seconds)
        except DealhouseError as error:
            self.alert = self._error = str(error)
            return True

    def _input(self, handle: Callable[[], None]) -> None:
        if self.alert is not None:
            self.alert = None
        elif not (self.done or self.is_too_small):
            self.attempt(handle)

    def attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except DealhouseError as error:
            self.alert = self._error = str(error)
