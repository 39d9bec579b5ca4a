"""The host's full-screen console: the game with no suspense, and the host's own actions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.moves import Update
from engine.errors import BadRequest, IllegalMove
from engine.hosting.show import LONGEST_NAME
from engine.words.translation import _
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.scoreboard import scoreboard_sections, winners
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
    def view(self) -> Any:
        return self._actions.view if self.playhead.at_end else super().view

    @property
    def is_players_turn(self) -> bool:
        return super().is_players_turn and not self._actions.is_bankers_turn

    @property
    def dialog(self) -> Dialog | None:
        if not self._actions.is_bankers_turn:
            return self._actions.question_dialog() or super().dialog
        dialog = self._actions.dialog()
        if self.typed:
            return dialog._replace(
                figure=f"{self.typed}_", lines=(*dialog.lines, _("Enter sets it."))
            )
        how = _("Type another offer, or ring with this one.") * bool(self._actions.draft)
        return dialog._replace(lines=(*dialog.lines, how) if how else dialog.lines)

    @property
    def remark(self) -> str:
        is_up = self._show.worked_mean_seq == self._table.seq
        return _("The room sees the mean worked out. Press = to take it down.") * is_up

    def pace(self, update: Update) -> Pace:
        return Pace()

    def choices(self) -> list[Button]:
        actions = self._actions
        moves = [Button(m.id, m.label, partial(self._make, m.id), m.key) for m in actions.moves()]
        if actions.question_dialog():
            return [
                Button(
                    "right", _("Right"), partial(actions.quiz.mark, right=True), "y", tone="yes"
                ),
                Button(
                    "wrong", _("Wrong"), partial(actions.quiz.mark, right=False), "x", tone="no"
                ),
            ]
        if not actions.is_bankers_turn:
            return super().choices() + moves * (self._amount is None)
        if actions.draft:
            moves.insert(1, Button("gift", _("Add a gift"), self._ask_for_gift, "g"))
        if actions.draft and self._game.can_interrupt(self.view) and len(moves) == 2:
            moves.append(Button("cancel", _("Back"), actions.drop_draft, "escape"))
        return moves

    def taken_keys(self) -> list[str | None]:
        # So that a second tap on one of the banker's keys makes no move for the player.
        return [*super().taken_keys(), *"roy"]

    def shortcuts(self) -> list[Button]:
        call = Button("call", _("Call now"), self._actions.call_early, "c")
        return [
            *[call] * self._actions.can_call_early,
            Button("undo", _("Undo"), self._undo, "u"),
            Button("mean", _("Mean"), self._actions.toggle_worked_mean, "="),
            Button("look", _("Look inside"), self._show_secrets, "l"),
            Button("sheet", _("Box sheet"), self._write_sheet, "b"),
            Button("window", _("Window"), self._open_window, "w"),
            Button("help", _("Help"), self._explain_keys, "?"),
            Button("quit", _("Save and quit"), self.navigator.quit, "q"),
        ]

    def after_the_end(self) -> list[Button]:
        return [
            Button("scores", _("Scoreboard"), self._put_up_scoreboard, "s"),
            Button("next", _("Next game"), partial(self._begin_next, ""), "n")
            if self._show.plan.teams
            else Button("next", _("Next contestant"), self._ask_for_name, "n"),
        ]

    def press(self, key: str) -> None:
        starts_an_offer = len(key) == 1 and self.hotkey(key) is None
        if not (self._actions.draft and (self.typed or starts_an_offer)):
            super().press(key)
        elif key == "enter":
            self._take_typed_offer()
        elif key == "escape":
            self._box.take()
        else:
            self._box.edit(key)

    def paste(self, text: str) -> None:
        if self._actions.draft:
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

    def _ask_for_gift(self) -> None:
        def add(text: str) -> None:
            self._actions.set_gift(text)
            self.navigator.back()

        how = _('Type its name, such as "a day off". To give it a value, add "= 50".')
        question = Section(_("What comes with the offer?"), (("", how),))
        self.navigator.open(TextPage(self.navigator, _("Add a gift"), question, add, longest=100))

    def _make(self, move_id: str) -> None:
        if not self.typed or self._take_typed_offer():
            self._act(partial(self._actions.make, move_id))
            self.drop_focus()

    def _undo(self) -> None:
        self._act(self._actions.quiz.undo)

    def _act(self, action: Callable[..., None]) -> None:
        try:
            action(after=self._seen_seq)
        except IllegalMove as refusal:
            self.notice = str(refusal)
        else:
            self._advance()

    def _explain_keys(self) -> None:
        keys = (
            (_("7 Enter"), _("Pick case 7. The arrows and Enter, or a click, do the same.")),
            ("Y  X", _("Mark an answer right or wrong.")),
            ("R", _("Ring the phone. The room sees your offer only then.")),
            ("G  O  C", _("Add a gift, offer a swap, or call in the middle of a round.")),
            ("U", _("Take back the last move or mark.")),
            ("=", _("Show the room the mean, worked out.")),
            ("L  B", _("Look inside the cases, or print a sheet for filling real boxes.")),
            ("W", _("Open the room's window again.")),
            ("Q", _("Stop for now. Resume in the menu brings the show back.")),
        )
        self.navigator.open(Page(self.navigator, _("Help"), (Section(_("Host a show"), keys),)))

    def _show_secrets(self) -> None:
        sections = (self._actions.secrets(),)
        self.navigator.open(Page(self.navigator, _("For the host alone"), sections))

    def _write_sheet(self) -> None:
        self.navigator.alert = self._actions.write_sheet()

    def _put_up_scoreboard(self) -> None:
        self._show.scoreboard_is_up = True
        sections = (*scoreboard_sections(self._show), winners(self._show))
        self.navigator.open(Page(self.navigator, _("The room sees this too"), sections))

    def _begin_next(self, name: str) -> None:
        change = self._actions.next_game(name)
        self.navigator.quit()
        self.navigator.open(ConsoleScreen(self.navigator, self._actions, self._open_window))
        self.navigator.alert = change or None

    def _ask_for_name(self) -> None:
        how = _("Type a name, or just press Enter for {name}.", name=self._show.next_name)
        question = Section(_("Who plays next?"), (("", how),))
        page = TextPage(
            self.navigator, _("Next contestant"), question, self._begin_next, LONGEST_NAME
        )
        self.navigator.open(page)
