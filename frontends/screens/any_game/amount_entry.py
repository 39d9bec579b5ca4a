"""Naming the amount of a move, by typing it or with two buttons."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.amounts.formatting import format_amount
from engine.amounts.parsing import parse_amount
from engine.errors import BadRequest
from engine.words.language import decimal_mark
from engine.words.translation import _
from frontends.screens.presenting.presentation import Dialog, LegalMove
from frontends.screens.toolkit.screen import Button
from frontends.screens.toolkit.text_box import TextBox


class AmountEntry:
    def __init__(
        self,
        move: LegalMove,
        currency: str,
        about: tuple[str, ...],
        answer: Callable[[str], None],
        cancel: Callable[[], None],
    ) -> None:
        self.box = TextBox()
        self._move, self._currency, self._about = move, currency, about
        self._answer, self._cancel = answer, cancel
        self._cents = move.lowest_amount - 1
        """What the buttons have reached. Typed text takes its place."""
        self._size: int | None = None

    def start(self, step: int | None, advised: int | None) -> None:
        self._size = step
        self._step(1)
        self._cents = advised or self._cents

    @property
    def dialog(self) -> Dialog:
        text = self.box.text
        figure = f"{text}_" if text else format_amount(self._cents, self._currency)
        return Dialog(self._move.label, figure, (*self._about, _("Type an amount, then Enter.")))

    def buttons(self) -> list[Button]:
        return [
            Button("lower", "−", partial(self._step, -1)),
            Button("raise", "+", partial(self._step, 1)),
            Button("confirm", _("OK"), self._confirm, tone="yes"),
            Button("cancel", _("Back"), self._cancel),
        ]

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._step(1 if key == "up" else -1)
        elif key == "enter":
            self._confirm()
        elif key == "escape":
            self._cancel()
        elif not self._is_stray_letter(key):
            self.box.edit(key)

    def _is_stray_letter(self, key: str) -> bool:
        """Whether a letter does not complete an amount, as it does in 250k or 50p."""
        if len(key) > 1 or not key.isalpha():
            return False
        try:
            parse_amount(self.box.text + key, self._currency, decimal_mark())
        except BadRequest:
            return True
        return False

    def _confirm(self) -> None:
        amount = self.box.text or f"{self._cents // 100}.{self._cents % 100:02}"
        self._answer(f"{self._move.id} {amount}")

    def _step(self, direction: int) -> None:
        """Moves to the next multiple of the step, or else the next round number."""
        with suppress(BadRequest):
            self._cents = parse_amount(self.box.take(), self._currency, decimal_mark())
        digits = len(str(self._cents if direction > 0 else self._cents - 1))
        size = self._size or 10 ** max(0, digits - 2)
        steps = self._cents // size + 1 if direction > 0 else (self._cents - 1) // size
        if steps * size >= self._move.lowest_amount or direction > 0:
            self._cents = max(steps * size, self._move.lowest_amount)
