"""A game being played: the player's keys and clicks become commands for the table."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.game import Command, Seat
from engine.errors import IllegalMove
from engine.store.logs.live_games import LiveGame
from frontends.scene.presenting.presentation import Dialog
from frontends.scene.screens.game import GameScreen
from frontends.scene.screens.replay import ReplayScreen
from frontends.scene.toolkit.screen import Button, Navigator

QUIET_SECONDS = 0.7
"""A grave question takes no answer until its keys have been still for this long, which is
longer than a keyboard waits before it repeats a key that is held down."""

_LONGEST_NUMBER = 3


class PlayScreen(GameScreen):
    playing = True

    def __init__(self, navigator: Navigator, sitting: LiveGame, again: Callable[[], None]) -> None:
        table = sitting.table
        super().__init__(navigator, table.game, table.header.public)
        self._sitting, self._table = sitting, table
        self._again = again
        self._quiet = 0.0
        self._was_dismissed = False
        table.subscribe(self.playhead.append)
        self.playhead.skip()
        self.focus = self.staging.usual_move
        navigator.last_game = sitting
        navigator.alert = sitting.notice

    @property
    def view(self) -> Any:
        # A sealed event can change whose turn it is without adding a frame.
        return self._table.view if self.playhead.at_end else super().view

    @property
    def dialog(self) -> Dialog | None:
        return None if self._is_dismissed else super().dialog

    @property
    def asking(self) -> bool:
        """Whether an answer would be taken now."""
        playhead = self.playhead
        is_animating = self.navigator.preferences is not None and playhead.age < playhead.animation
        is_quiet = not self._guarded or self._quiet >= QUIET_SECONDS
        return playhead.at_end and is_quiet and not is_animating

    def buttons(self) -> list[Button]:
        return self._choices() if self.asking else []

    def shortcuts(self) -> list[Button]:
        navigator = self.navigator
        return [
            *(self.study_buttons() if self._table.turn else ()),
            Button("help", "Help", self.open_help, "?"),
            Button("menu", "Menu", navigator.home, "escape"),
            Button(
                "quit", "Quit" if self._table.turn is None else "Save and quit", navigator.quit, "q"
            ),
        ]

    def key_for(self, spelling: str) -> str | None:
        return spelling[0].lower() if spelling[:1].isalpha() else None

    def press(self, key: str) -> None:
        notice, self.notice = self.notice, ""
        if key == "escape" and self.typed:
            self._type("")
        elif key in ("pageup", "pagedown") or any(key == b.key for b in self.shortcuts()):
            super().press(key)
        elif not self.asking:
            self._hurry(answering=any(key == button.key for button in self._choices()))
            if key.isdecimal() and self._takes_numbers():
                self._type(key)  # or a quick typist's 12 would open case 2
        elif (key.isdecimal() and self._takes_numbers()) or key == "backspace":
            self._type(self.typed[:-1] if key == "backspace" else self.typed + key)
        elif key == "enter" and self.typed:
            typed, self.typed = self.typed, ""
            self._answer(lambda: self.game.parse(self.view, typed))
        elif len(key) == 1 and self.hotkey(key) is None and self._table.turn is not None:
            self.notice = self._how_to_answer()
        elif key == "enter" and all(button.id != self.focus for button in self.buttons()):
            self.notice = notice or self._how_to_answer()
        else:
            self.typed = ""
            super().press(key)

    def click(self, button_id: str | None) -> None:
        self.notice = ""
        if self.asking or any(button_id == button.id for button in self.shortcuts()):
            super().click(button_id)
        else:
            self._hurry(answering=True)

    def tick(self, seconds: float) -> bool:
        self._table.advance()  # in case a full disk stopped the banker's move
        was_asking = self.asking
        if self._guarded and not self.playhead.at_end:
            self.drop_focus()  # whichever screen made the last move
        self._quiet = self._quiet + seconds if self.playhead.at_end else 0.0
        is_new = self._is_dismissed != self._was_dismissed  # another screen may have done it
        self._was_dismissed = self._is_dismissed
        return super().tick(seconds) or self.asking != was_asking or is_new

    def close(self) -> None:
        super().close()
        self._table.close()

    @property
    def _is_dismissed(self) -> bool:
        return self._sitting.dismissed_seq == self.playhead.current.seq

    @property
    def _guarded(self) -> bool:
        return self._table.turn is None or self.staging.is_irreversible(self._table.view)

    def _choices(self) -> list[Button]:
        if self._table.turn is None:
            return self.after_the_end()
        moves = {self.game.spell(move): move for move in self._legal_moves()}
        keys = {spelling: self.key_for(spelling) for spelling in moves}
        claimed = Counter([*keys.values(), *(button.key for button in self.shortcuts())])
        buttons = [
            Button(
                spelling,
                self.staging.label(spelling),
                partial(self._answer, partial(moves.__getitem__, spelling)),
                key if claimed[key] == 1 else None,
            )
            for spelling, key in keys.items()
        ]
        wrap_up = self.game.wrap_up(self._table.view)
        if wrap_up is not None and self.dialog is not None and len(buttons) > 1:
            play_on = Button("play on", "Play on", self._dismiss, "p")
            return [play_on, *(b for b in buttons if b.id == self.game.spell(wrap_up))]
        return buttons

    def after_the_end(self) -> list[Button]:
        return [
            Button("again", "New game", self._again, "n"),
            Button("replay", "Replay", self._replay, "r"),
            *self.review_buttons(self._table.view),
        ]

    def _legal_moves(self) -> list[Command]:
        is_our_turn = self._table.turn is Seat.PLAYER
        return list(self.game.legal_moves(self._table.view)) if is_our_turn else []

    def _takes_numbers(self) -> bool:
        return self.asking and any(button.id.isdecimal() for button in self._choices())

    def _how_to_answer(self) -> str:
        if self._takes_numbers():
            return "Type a case's number and press Enter."
        keys = [f"{button.key.upper()} for {button.id}" for button in self._choices() if button.key]
        return f"Press {', or '.join(keys)}." if keys else "Use the arrows and Enter, or the mouse."

    def _type(self, typed: str) -> None:
        self.typed = typed[:_LONGEST_NUMBER]
        self.focus = self.typed.lstrip("0") or None

    def _hurry(self, *, answering: bool) -> None:
        """Skip the beat. An input that would have answered starts the quiet time again."""
        if answering or not self.playhead.at_end:
            self._quiet = 0.0
        self.playhead.skip()

    def _answer(self, choose: Callable[[], Command]) -> None:
        try:
            self._table.play(choose(), after=self._table.seq)
        except IllegalMove as refusal:
            self.notice = str(refusal)
            return
        self.typed, self._quiet = "", 0.0
        if self._guarded:
            self.drop_focus()
        self.playhead.advance(0.0)

    def _dismiss(self) -> None:
        self._sitting.dismissed_seq = self.playhead.current.seq
        self.drop_focus()

    def _replay(self) -> None:
        self.navigator.open(ReplayScreen(self.navigator, self._table))
