"""The host's full-screen console: the game with no suspense, and the host's own controls."""

from collections.abc import Callable

from engine.core.moves import Update
from engine.errors import BadRequest, IllegalMove
from engine.hosting.show import LONGEST_NAME
from frontends.scene.hosting.controls import HostControls
from frontends.scene.hosting.scoreboard import scoreboard_sections
from frontends.scene.presenting.presentation import Dialog
from frontends.scene.screens.play import PlayScreen
from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.playhead import Pace
from frontends.scene.toolkit.screen import Button, Navigator

_LONGEST_OFFER = 16


class ConsoleScreen(PlayScreen):
    def __init__(
        self, navigator: Navigator, desk: HostControls, open_window: Callable[[], None]
    ) -> None:
        super().__init__(navigator, desk.show.sitting, lambda: None)
        self._desk = desk
        self._open_window = open_window

    @property
    def dialog(self) -> Dialog | None:
        desk = self._desk
        if not desk.is_bankers_turn:
            return super().dialog
        figure = f"{self.typed}_" if self.typed else self.view.edition.money(desk.offer)
        how = "Enter sets it." if self.typed else "Type another amount, or ring with this one."
        return Dialog("call", "Your offer, unseen by the room", figure, (*desk.notes(), how))

    def pace(self, update: Update) -> Pace:
        return Pace()

    def buttons(self) -> list[Button]:
        if self._desk.is_bankers_turn:
            return [Button("ring", "Ring the phone", self._ring, "r")]
        return super().buttons()

    def key_for(self, spelling: str) -> str | None:
        # R rings the phone, and a second tap must not end the game for good.
        return "a" if spelling == "reveal" else super().key_for(spelling)

    def shortcuts(self) -> list[Button]:
        desk, navigator = self._desk, self.navigator
        return [
            Button("undo", "Undo", self._undo, "u"),
            Button(
                "look",
                "Look inside",
                lambda: self._show_page("For the host alone", desk.peek()),
                "l",
            ),
            Button("sheet", "Box sheet", self._write_sheet, "b"),
            Button("window", "Window", self._open_window, "w"),
            Button("quit", "Save and quit", navigator.quit, "q"),
        ]

    def after_the_end(self) -> list[Button]:
        return [
            Button("scores", "Scoreboard", self._put_up_scoreboard, "s"),
            Button("next", "Next contestant", self._ask_for_name, "n"),
        ]

    def press(self, key: str) -> None:
        if not self._desk.is_bankers_turn:
            super().press(key)
        elif key in ("backspace", "escape"):
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key.isdecimal() or key in ".," or (key in "km" and self.typed):
            self.typed = (self.typed + key)[:_LONGEST_OFFER]
        elif key == "enter" and self.typed:
            self._take_typed_offer()
        else:
            super().press(key)

    def tick(self, seconds: float) -> bool:
        if not self.playhead.at_end:
            self.typed = ""  # the room has moved the game on
        return self._desk.follow() | super().tick(seconds)

    def close(self) -> None:
        self._desk.stop()

    def _take_typed_offer(self) -> bool:
        typed, self.typed, self.notice = self.typed, "", ""
        try:
            self._desk.set_offer(typed)
        except BadRequest as error:
            self.notice = str(error)
        return not self.notice

    def _ring(self) -> None:
        if not self.typed or self._take_typed_offer():
            self._desk.ring()
            self.drop_focus()

    def _undo(self) -> None:
        try:
            self._desk.show.table.undo()
        except IllegalMove as refusal:
            self.notice = str(refusal)

    def _show_page(self, title: str, *sections: Section) -> None:
        self.navigator.open(Page(self.navigator, title, sections))

    def _write_sheet(self) -> None:
        self.navigator.alert = f"Open this in a browser and print it: {self._desk.write_sheet()}"

    def _put_up_scoreboard(self) -> None:
        self._desk.show.scoreboard_is_up = True
        self._show_page("The room sees this too", *scoreboard_sections(self._desk.show))

    def _ask_for_name(self) -> None:
        def begin(name: str) -> None:
            self._desk.show.next_contestant(name)
            self.navigator.quit()
            self.navigator.open(ConsoleScreen(self.navigator, self._desk, self._open_window))

        self.navigator.open(_NamePage(self.navigator, self._desk.show.next_name, begin))


class _NamePage(Page):
    takes_text = True

    def __init__(self, navigator: Navigator, usual: str, begin: Callable[[str], None]) -> None:
        super().__init__(navigator, "Next contestant", ())
        self._usual, self._begin = usual, begin
        self._type("")

    def shortcuts(self) -> list[Button]:
        return [
            Button("begin", "Begin", lambda: self._begin(self._name), "enter"),
            super().shortcuts()[0],
        ]

    def press(self, key: str) -> None:
        if key == "backspace":
            self._type(self._name[:-1])
        elif len(key) == 1 or key == "space":
            self._type(self._name + (" " if key == "space" else key))
        else:
            self.click(self.hotkey(key))

    def _type(self, name: str) -> None:
        self._name = name[:LONGEST_NAME]
        how = f"Type a name, or just press Enter for {self._usual}."
        self.sections = (Section("Who plays next?", (("", how), ("Name", f"{self._name}_"))),)
