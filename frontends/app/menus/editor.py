"""The menus that make or change an edition."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.amounts.formatting import format_estimate
from engine.errors import BadFile
from engine.store.rules.edition_draft import EditionDraft
from engine.words import catalogues
from engine.words.text import labelled
from engine.words.translation import N_, _, ngettext
from frontends.app.application import Application
from frontends.app.menus.asking import SHEETS, ask_for_file, ask_for_text
from frontends.app.menus.games import own_editions
from frontends.scene.toolkit.menu import Entry, Menu, Preview, numbered, open_menu
from frontends.scene.toolkit.screen import Button

_GENEROSITIES = (N_("stingy"), N_("usual"), N_("generous"))


def your_editions(app: Application) -> None:
    def edit(path: Path | None = None) -> None:
        app.open(_Editor(app, EditionDraft(path)))

    def items() -> list[Button]:
        open_file = partial(ask_for_file, app, _("Which edition?"), (".toml",), edit)
        entries: list[Entry] = [
            (_("Make a new one"), _("With your own prizes"), edit),
            *((path.stem, _("Change it"), partial(edit, path)) for path in own_editions()),
            (_("Open a file"), _("Change an edition that is kept elsewhere"), open_file),
        ]
        return numbered(entries)

    app.open(Menu(app, _("Your editions"), items))


class _Editor(Menu):
    def __init__(self, app: Application, draft: EditionDraft) -> None:
        self._app, self._draft = app, draft
        super().__init__(app, _("Your edition"), self._entries, preview=self._preview)

    def shortcuts(self) -> list[Button]:
        return [Button("back", _("Back"), self._leave, "escape")]

    def _entries(self) -> list[Button]:
        draft, level = self._draft, self._draft.generosity
        codes = [None, *catalogues.languages()]
        code = draft.get("language", None)
        next_code = codes[(codes.index(code) + 1) % len(codes)] if code in codes else None
        spoken = catalogues.own_name(code) if code in codes[1:] else _("not set")
        entries: list[Entry] = [
            self._text("name", _("Name"), _("The show's title")),
            self._text("currency", _("Currency"), _("A sign such as €, or a word such as points")),
            (
                labelled(_("Prizes"), len(draft.prizes)),
                _("Type, paste or read them from a sheet"),
                self._open_prizes,
            ),
            (
                labelled(_("Banker"), _(_GENEROSITIES[level])),
                _("How high the offers are"),
                partial(draft.set_generosity, (level + 1) % 3),
            ),
            self._switch("show_values", _("Values on show"), _("Beside the names of prizes")),
            self._switch("once", _("Won only once"), _("A prize that is won leaves the board")),
            (
                labelled(_("Language"), spoken),
                "",
                partial(draft.set, "language", next_code),
            ),
            (_("Save"), _("Then it can be played and hosted"), self._save),
        ]
        return numbered(entries)

    def _preview(self) -> Preview:
        """The board, and what it will cost."""
        prizes = tuple(self._draft.prizes)
        if len(prizes) < 3:
            return Preview(prizes, _("Add at least three prizes."))
        try:
            edition = self._draft.edition()
        except BadFile as error:
            return Preview(prizes, error.cause)
        board = tuple(map(edition.prize_name, range(edition.cases)))
        offers = ngettext(
            "There is {count} offer.", "There are {count} offers.", len(edition.rounds)
        )
        if edition.ranked:
            return Preview(board, offers + " " + _("The banker offers prizes, not money."))
        from sims.solver.costs import costs_of

        average, worst = (format_estimate(cents, edition.currency) for cents in costs_of(edition))
        cost = _(
            "A game costs up to {average} on average, and {worst} at worst.",
            average=average,
            worst=worst,
        )
        return Preview(board, cost)

    def _text(self, key: str, label: str, how: str) -> Entry:
        text = self._draft.get(key, "")
        ask = partial(ask_for_text, self._app, label, how, partial(self._draft.set, key), text)
        return labelled(label, text), how, ask

    def _switch(self, key: str, label: str, detail: str) -> Entry:
        is_on = self._draft.get(key, False)
        return (
            labelled(label, _("on") if is_on else _("off")),
            detail,
            partial(self._draft.set, key, not is_on),
        )

    def _open_prizes(self) -> None:
        app, draft = self._app, self._draft
        how = _(
            'Type or paste them with semicolons between, as in "5; Pen = 2; Bike = 120". '
            "Or give only names, from the worst to the best."
        )

        def read_sheet(path: Path) -> None:
            app.alert = " ".join(draft.read_sheet(path))

        def change(place: int, text: str) -> None:
            about = _("Type a new one, or only a space to take it away.")
            ask_for_text(app, _("Prize"), about, partial(draft.change_prize, place), text)

        def items() -> list[Button]:
            entries: list[Entry] = [
                (
                    _("Add prizes"),
                    "",
                    partial(ask_for_text, app, _("Add prizes"), how, draft.add_prizes),
                ),
                (
                    _("Read a sheet"),
                    _("CSV or xlsx"),
                    partial(ask_for_file, app, _("Read a sheet"), SHEETS, read_sheet),
                ),
                *(
                    (text, "", partial(change, place, text))
                    for place, text in enumerate(draft.prizes)
                ),
            ]
            return numbered(entries)

        app.open(Menu(app, _("Prizes"), items, preview=self._preview))

    def _leave(self) -> None:
        def answer(then: Callable[[], object]) -> None:
            self._app.back()
            then()

        entries: list[Entry] = [
            (_("Save"), "", partial(answer, self._save)),
            (_("Throw the changes away"), "", partial(answer, self._app.back)),
        ]
        if self._draft.is_changed:
            open_menu(self._app, self.title, entries, _("Your changes are not saved yet."))
        else:
            self._app.back()

    def _save(self) -> None:
        path = self._draft.save()
        self._app.back()
        self._app.alert = _("Saved as {path}", path=path)
