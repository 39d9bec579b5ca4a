"""A game being played: the player's keys and clicks become commands for the table."""

from functools import partial
from typing import Any

from engine.core.game import Command, Seat
from engine.core.moves import Update
from engine.core.table import Table
from engine.core.typed_moves import read_move
from engine.errors import IllegalMove
from engine.words.text import listed
from engine.words.translation import _, pgettext
from frontends.screens.any_game.amount_entry import AmountEntry
from frontends.screens.any_game.game import GameScreen
from frontends.screens.any_game.navigator import GameNavigator
from frontends.screens.presenting.presentation import Dialog, LegalMove
from frontends.screens.toolkit.box import Box
from frontends.screens.toolkit.keys import key_name
from frontends.screens.toolkit.playhead import Pace
from frontends.screens.toolkit.screen import Button
from frontends.screens.toolkit.text_box import TextBox

_PLAY_ON = "play on"
QUIET_SECONDS = 0.7
"""How long the keys must be still before a final answer. It is longer than a key's repeat delay."""


class PlayScreen(GameScreen):
    playing = True

    def __init__(self, navigator: GameNavigator, table: Table) -> None:
        super().__init__(navigator, table)
        self._box = TextBox(longest=24)
        self._amount: AmountEntry | None = None
        self._quiet = 0.0
        self._dismissed_seq: int | None = None
        self._seen_seq = self._seq
        self._usual_box: Box | None = None
        self._unsubscribe = table.subscribe(self.playhead.append)
        self.playhead.skip()
        self.focus = self._presenter.usual_move

    @property
    def view(self) -> Any:
        # A sealed event can change whose turn it is without adding a frame.
        return self._table.view if self.playhead.at_end else super().view

    @property
    def is_players_turn(self) -> bool:
        return self.playhead.at_end and self._is_player_next

    @property
    def dialog(self) -> Dialog | None:
        if self._amount:
            return self._amount.dialog
        if self._table.is_stalled and self.playhead.at_end:
            line = _("Every move so far is saved. You can try again, or quit and resume later.")
            return Dialog(_("Something went wrong"), _("The game is paused"), (line,))
        dialog = None if self._dismissed_seq == self.playhead.current.seq else super().dialog
        return dialog._replace(figure=f"{self.typed}_") if dialog and self.typed else dialog

    @property
    def typed(self) -> str:
        return self._box.text

    @property
    def takes_text(self) -> bool:
        return bool(self._amount or self._box.text)

    @property
    def asking(self) -> bool:
        """Whether an answer would be taken now."""
        playhead = self.playhead
        is_animating = self.navigator.animates and playhead.age < playhead.animation
        is_quiet = not self._is_guarded or self._quiet >= QUIET_SECONDS
        return playhead.at_end and is_quiet and not is_animating

    @property
    def pickable(self) -> set[str]:
        return super().pickable if self.asking else set(self._picks_during_suspense())

    def pace(self, update: Update) -> Pace:
        return super().pace(update) if self.navigator.has_suspense else Pace()

    def buttons(self) -> list[Button]:
        return self.choices() if self.asking else []

    def choices(self) -> list[Button]:
        if self._amount:
            return self._amount.buttons()
        if self._table.turn is None:
            return self.after_the_end()
        if self._table.is_stalled:  # the disk was full, say
            return [Button("retry", _("Try again"), self._advance, "t")]
        buttons = list(map(self._button, self.presentation.moves))
        named = [button for button in buttons if not button.id.isdecimal()]
        if named != buttons and (dialog := self.dialog) and dialog.can_be_dismissed:
            return [Button(_PLAY_ON, _("Play on"), self.dismiss_dialog, "p"), *named]
        return buttons

    def after_the_end(self) -> list[Button]:
        navigator, table = self.navigator, self._table
        what_if = Button("what if", _("What if"), partial(navigator.what_if, table, table.seq), "w")
        first = Button("again", _("Play again"), partial(navigator.play_again, table), "p")
        if self._header.origin.daily:
            first = Button(
                "share", pgettext("daily game", "Share"), partial(navigator.share, table), "s"
            )
        replay = Button("replay", _("Replay"), partial(navigator.replay, table), "r")
        if not self._presenter.has_advice:
            return [first, replay]
        return [first, *self.review_buttons(), what_if, replay]

    def shortcuts(self) -> list[Button]:
        navigator, is_over = self.navigator, self._table.turn is None
        leave = Button("menu", _("Menu"), navigator.home, "escape")
        if self not in navigator.screens[:2]:  # it is a what-if, opened from another screen
            leave = Button("back", _("Back"), navigator.back, "escape")
        return [
            *(() if is_over else self.advice_buttons()),
            Button("help", _("Help"), self.open_help, "?"),
            leave,
            Button("quit", _("Quit") if is_over else _("Save and quit"), navigator.quit, "q"),
        ]

    def is_typing(self, key: str) -> bool:
        return key.isdecimal() or super().is_typing(key)

    def press(self, key: str) -> None:
        notice, self.notice = self.notice, ""
        if self._amount:
            self._amount.press(key)
        elif self._box.text:
            self._press_in_box(key)
        elif key in ("pageup", "pagedown") or any(key == b.key for b in self.shortcuts()):
            super().press(key)
        elif not self.asking:
            is_an_answer = key.isdecimal() or any(key == button.key for button in self.choices())
            self._skip_pause(answering=is_an_answer)
            self._make_usual_move(self.focus if key == "enter" else self.hotkey(key))
            if key.isdecimal() and self._make_room_for_a_number():
                self._press_in_box(key)  # or a quick typist's 12 would open case 2
        elif key.isdecimal() and self._make_room_for_a_number():
            self._press_in_box(key)
        elif len(key) == 1 and self.hotkey(key) is None and self._table.turn is not None:
            self.notice = self._how_to_answer()
        elif key == "enter" and len(buttons := self.buttons()) == 1:
            self.click(buttons[0].id)
        elif key == "enter" and all(button.id != self.focus for button in self.buttons()):
            self.notice = notice or self._how_to_answer()
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        if self._amount:
            self._amount.box.paste(text)
        elif self.offers_numbers:
            self._box.paste(text)

    def button_at(self, x: int, y: int) -> str | None:
        """The button at a point. The usual move can be clicked even while its button is hidden."""
        if not self.playhead.at_end and self._usual_box and self._usual_box.holds(x, y):
            return self._presenter.usual_move
        return super().button_at(x, y)

    def click(self, button_id: str | None) -> None:
        self.notice = ""
        if self.asking or any(button_id == button.id for button in self.shortcuts()):
            super().click(button_id)
        else:
            pick = self._picks_during_suspense().get(button_id or "")
            self._skip_pause(answering=True)
            self._make_usual_move(button_id)
            if pick:
                self._answer(pick.id)

    def tick(self, seconds: float) -> bool:
        was_asking = self.asking
        if not self.playhead.at_end:  # this screen or another has made a move
            self._box.take()
            self._amount = None
            if self._is_guarded:
                self.drop_focus()
        self._quiet = self._quiet + seconds if self.playhead.at_end else 0.0
        return super().tick(seconds) or self.asking != was_asking

    def mark_as_seen(self) -> None:
        self._usual_box = self.boxes.get(self._presenter.usual_move or "", self._usual_box)
        if self.playhead.at_end:
            self._seen_seq = self._seq

    def dismiss_dialog(self) -> None:
        self._dismissed_seq = self.playhead.current.seq
        self.drop_focus()

    def close(self) -> None:
        super().close()
        self._unsubscribe()

    @property
    def _seq(self) -> int:
        """The seq of the last move.

        An answer is refused if it has changed since the question was drawn.
        """
        return self._table.seq

    def _submit(self, command: Command) -> None:
        self._table.submit(Seat.PLAYER, command, after=self._seen_seq)

    def _let_others_answer(self) -> None:
        self._table.advance()

    @property
    def _is_guarded(self) -> bool:
        return self._table.turn is None or self._presenter.is_irreversible(self._table.view)

    def _picks_during_suspense(self) -> dict[str, LegalMove]:
        """The numbered moves that come next, unless anything else is asked or announced first."""
        if (
            self._is_guarded
            or self.dialog
            or not self._is_player_next
            or self._seen_seq != self._seq
        ):
            return {}
        moves = self._presenter.moves(self._table.view)
        return {str(move.number): move for move in moves if move.number is not None}

    @property
    def _is_player_next(self) -> bool:
        return self._table.turn is Seat.PLAYER

    def _button(self, move: LegalMove) -> Button:
        name = move.id if move.number is None else str(move.number)
        return Button(name, move.label, partial(self._choose, move), move.key, tone=move.tone)

    def _make_room_for_a_number(self) -> bool:
        """Dismisses a dialog that hides the numbers, and says whether one can be typed."""
        if any(button.id == _PLAY_ON for button in self.buttons()):
            self.dismiss_dialog()
        return self.offers_numbers

    def _how_to_answer(self) -> str:
        if self.offers_numbers:
            return self._presenter.how_to_pick()
        keys = [
            _("{key} for {move}", key=key_name(button.key), move=button.label)
            for button in self.choices()
            if button.key
        ]
        if keys:
            return _("Press {keys}.", keys=listed(keys, "or"))
        return _("Use the arrows and Enter, or the mouse.")

    def _press_in_box(self, key: str) -> None:
        if self._box.edit(key):
            self.focus = self._box.text.lstrip("0") or None
            return
        typed = self._box.take().strip()
        if key == "enter":
            moves = self.presentation.moves
            self._answer(next((m.id for m in moves if str(m.number) == typed.lstrip("0")), typed))
        elif key == "escape":
            self.focus = None
        else:
            super().press(key)

    def _skip_pause(self, *, answering: bool) -> None:
        """Skip the pause. An input that would have answered starts the quiet time again."""
        if answering or not self.playhead.at_end:
            self._quiet = 0.0
        self.playhead.skip()

    def _make_usual_move(self, button_id: str | None) -> None:
        if button_id is not None and button_id == self._presenter.usual_move:
            super().click(button_id)

    def _choose(self, move: LegalMove) -> None:
        if not move.takes_amount:
            self._answer(move.id)
            return
        about, currency = self._presenter.about_amount(self.view, move), self._header.rules.currency
        self._amount = AmountEntry(move, currency, about, self._answer, self._close_amount)
        self._amount.start(self._presenter.amount_step(self.view), self.advised_amount)
        self.drop_focus()

    def _close_amount(self) -> None:
        self._amount, self._quiet = None, 0.0  # a second click must not land on an answer

    def _answer(self, text: str) -> None:
        try:
            command = read_move(self._game, self.view, text, self._header.rules.currency)
            self._submit(command)
        except IllegalMove as refusal:
            self.notice = self._presenter.why_refused(self.view, refusal)
            return
        self._box.take()
        self._amount, self._quiet = None, 0.0
        self._advance()

    def _advance(self) -> None:
        """Let the dealer and the banker answer this screen's move."""
        try:
            self._let_others_answer()
        finally:
            self._seen_seq = self._seq
            if self._is_guarded:
                self.drop_focus()
            self.playhead.advance(0.0)
