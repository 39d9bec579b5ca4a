"""The host's full-screen console: the game with no suspense, and the host's own actions."""

from collections.abc import Callable

from engine.core.moves import Update
from engine.errors import BadRequest, IllegalMove
from engine.hosting.show import LONGEST_NAME
from engine.words.translation import _
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.scoreboard import scoreboard_sections
from frontends.scene.hosting.shared_game import SharedGameScreen
from frontends.scene.presenting.presentation import Dialog
from frontends.scene.screens.navigator import GameNavigator
from frontends.scene.toolkit.pages import Page, Section, TextPage
from frontends.scene.toolkit.playhead import Pace
from frontends.scene.toolkit.screen import Button


class ConsoleScreen(SharedGameScreen):
    def __init__(
        self, navigator: GameNavigator, actions: HostActions, open_window: Callable[[], None]
    ) -> None:
        super().__init__(navigator, actions.show)
        self._actions = actions
        self._open_window = open_window

    @property
    def dialog(self) -> Dialog | None:
        actions = self._actions
        if not actions.is_bankers_turn:
            return super().dialog
        figure, how = actions.offer_text, _("Type another amount, or ring with this one.")
        if self.typed:
            figure, how = f"{self.typed}_", _("Enter sets it.")
        title = _("Your offer, unseen by the room")
        return Dialog(title, figure, (*actions.notes(), how), is_low=True)

    def pace(self, update: Update) -> Pace:
        return Pace()

    def choices(self) -> list[Button]:
        if self._actions.is_bankers_turn:
            return [Button("ring", _("Ring the phone"), self._ring, "r")]
        return super().choices()

    def taken_keys(self) -> list[str | None]:
        return [*super().taken_keys(), "r"]  # so that a second tap on Ring makes no move

    def shortcuts(self) -> list[Button]:
        return [
            Button("undo", _("Undo"), self._undo, "u"),
            Button("look", _("Look inside"), self._show_secrets, "l"),
            Button("sheet", _("Box sheet"), self._write_sheet, "b"),
            Button("window", _("Window"), self._open_window, "w"),
            Button("quit", _("Save and quit"), self.navigator.quit, "q"),
        ]

    def after_the_end(self) -> list[Button]:
        return [
            Button("scores", _("Scoreboard"), self._put_up_scoreboard, "s"),
            Button("next", _("Next contestant"), self._ask_for_name, "n"),
        ]

    def press(self, key: str) -> None:
        starts_an_offer = len(key) == 1 and self.hotkey(key) is None
        if not (self._actions.is_bankers_turn and (self.typed or starts_an_offer)):
            super().press(key)
        elif key == "enter":
            self._take_typed_offer()
        elif key == "escape":
            self._box.take()
        else:
            self._box.edit(key)

    def paste(self, text: str) -> None:
        if self._actions.is_bankers_turn:
            self._box.paste(text)
        else:
            super().paste(text)

    def tick(self, seconds: float) -> bool:
        return self._actions.follow() | super().tick(seconds)

    def close(self) -> None:
        super().close()
        self._actions.stop()

    def _take_typed_offer(self) -> bool:
        self.notice = ""
        try:
            self._actions.set_offer(self._box.take())
        except BadRequest as error:
            self.notice = str(error)
        return not self.notice

    def _ring(self) -> None:
        if not self.typed or self._take_typed_offer():
            self._act(self._actions.ring)
            self.drop_focus()

    def _undo(self) -> None:
        self._act(self._table.undo)

    def _act(self, action: Callable[..., None]) -> None:
        try:
            action(after=self._seen_seq)
        except IllegalMove as refusal:
            self.notice = str(refusal)
        else:
            self._advance()

    def _show_secrets(self) -> None:
        sections = (self._actions.secrets(),)
        self.navigator.open(Page(self.navigator, _("For the host alone"), sections))

    def _write_sheet(self) -> None:
        self.navigator.alert = self._actions.write_sheet()

    def _put_up_scoreboard(self) -> None:
        self._show.scoreboard_is_up = True
        sections = scoreboard_sections(self._show)
        self.navigator.open(Page(self.navigator, _("The room sees this too"), sections))

    def _ask_for_name(self) -> None:
        def begin(name: str) -> None:
            self._show.next_contestant(name)
            self.navigator.quit()
            self.navigator.open(ConsoleScreen(self.navigator, self._actions, self._open_window))

        how = _("Type a name, or just press Enter for {name}.", name=self._show.next_name)
        question = Section(_("Who plays next?"), (("", how),))
        page = TextPage(self.navigator, _("Next contestant"), question, begin, LONGEST_NAME)
        self.navigator.open(page)
