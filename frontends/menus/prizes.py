"""The editor's list of prizes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.store.rules.edition_draft import EditionDraft
from engine.words.translation import _
from frontends.menus.asking import SHEETS, ask_for_file
from frontends.screens.toolkit.menu import Menu, Preview, numbered
from frontends.screens.toolkit.screen import Button, Navigator
from frontends.screens.toolkit.text_page import TextPage

_FIRST_PRIZE = 3
"""The row of the first prize, below the two rows that add prizes."""


class PrizesMenu(Menu):
    def __init__(
        self, navigator: Navigator, draft: EditionDraft, preview: Callable[[], Preview]
    ) -> None:
        self._draft = draft
        super().__init__(navigator, _("Prizes"), self._rows, preview=preview)

    def tools(self, item: Button) -> list[Button]:
        place = int(item.id) - _FIRST_PRIZE
        if place < 0:
            return []
        return [
            Button(f"up {place}", "↑", partial(self._move, place, -1), "u", _("Move up")),
            Button(f"down {place}", "↓", partial(self._move, place, 1), "d", _("Move down")),
            Button(
                f"delete {place}", "×", partial(self._delete, place), "delete", _("Delete"), "no"
            ),
        ]

    def shortcuts(self) -> list[Button]:
        tools = self.tools(self.buttons()[self.place_in_focus])
        keys = [Button(str(tool.key), tool.detail, tool.run, tool.key) for tool in tools]
        return [*keys, *super().shortcuts()]

    def _rows(self) -> list[Button]:
        title = _("Read a sheet")
        ask = partial(ask_for_file, self.navigator, title, SHEETS, self._read_sheet)
        prizes = [
            (text, "", partial(self._change, place, text))
            for place, text in enumerate(self._draft.prizes)
        ]
        return numbered([(_("Add prizes"), "", self._add), (title, _("CSV or xlsx"), ask), *prizes])

    def _add(self) -> None:
        how = _(
            'Type or paste them with semicolons between, as in "5; Pen = 2; Bike = 120". '
            "Or give only names, from the worst to the best."
        )
        self.navigator.open(TextPage(self.navigator, _("Add prizes"), how, self._draft.add_prizes))

    def _read_sheet(self, path: Path) -> None:
        self.navigator.alert = " ".join(self._draft.read_sheet(path))

    def _change(self, place: int, text: str) -> None:
        how, change = _("Type what it should be."), partial(self._draft.change_prize, place)
        self.navigator.open(TextPage(self.navigator, _("Prize"), how, change, text))

    def _move(self, place: int, step: int) -> None:
        if 0 <= place + step < len(self._draft.prizes):
            self._draft.swap_prizes(place, place + step)
            self.focus = str(_FIRST_PRIZE + place + step)

    def _delete(self, place: int) -> None:
        self._draft.delete_prize(place)
        self.focus = str(_FIRST_PRIZE + min(place, len(self._draft.prizes) - 1))
