"""The menus that make or change an edition."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.amounts.formatting import format_estimate
from engine.errors import BadFile
from engine.store.home import own_editions
from engine.store.rules.edition_draft import EditionDraft
from engine.words import catalogues
from engine.words.text import joined, listed
from engine.words.translation import N_, _, ngettext
from frontends.menus.asking import ask_for_file
from frontends.menus.prizes import PrizesMenu
from frontends.screens.toolkit.form import Action, Alternative, Field, Form, Pick, Text, switch
from frontends.screens.toolkit.menu import Entry, Menu, Preview, ask_about_unsaved_work, numbered
from frontends.screens.toolkit.screen import Button
from frontends.services.application import Application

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


class _Editor(Form):
    def __init__(self, app: Application, draft: EditionDraft) -> None:
        self._app, self._draft = app, draft
        super().__init__(app, _("Your edition"), self._edition_fields, preview=self._preview)

    @property
    def has_unsaved_work(self) -> bool:
        return self._draft.is_changed

    def ask_before_closing(self, close: Callable[[], None]) -> None:
        ask_about_unsaved_work(self._app, self.title, close, self._save)

    def _edition_fields(self) -> list[Field]:
        draft = self._draft
        bankers = [
            Alternative[int | None](level, _(name), _("How high the offers are"))
            for level, name in enumerate(_GENEROSITIES)
        ]
        if draft.first_generosity is None:
            bankers.insert(0, Alternative(None, _("as in the file"), _("How high the offers are")))
        languages = [Alternative[str | None](None, _("not set"))]
        languages += [
            Alternative(code, catalogues.own_name(code)) for code in catalogues.languages()
        ]
        if (code := draft.get("language")) not in (one.value for one in languages):
            languages.append(Alternative(code, code))
        return [
            self._text("name", _("Name"), _("The show's title")),
            self._text("currency", _("Currency"), _("A sign such as €, or a word such as points")),
            Action(
                _("Prizes"),
                _("Type, paste or read them from a sheet"),
                self._open_prizes,
                str(len(draft.prizes)),
            ),
            Pick(_("Banker"), bankers, draft.generosity, self._set_generosity),
            self._switch("show_values", _("Values on show"), _("Beside the names of prizes")),
            self._switch("once", _("Won only once"), _("A prize that is won leaves the board")),
            Pick(_("Language"), languages, code, partial(draft.set, "language")),
            Action(_("Save"), _("Then it can be played and hosted"), self._save_and_close),
        ]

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
        refitted = ""
        if self._draft.has_other_rounds:
            refitted = _("The rounds now open {rounds} cases.", rounds=listed(edition.rounds))
        if edition.ranked:
            note = joined(offers, _("The banker offers prizes, not money."), refitted)
            return Preview(board, note)
        from sims.verdict.costs import costs_of

        average, worst = (format_estimate(cents, edition.currency) for cents in costs_of(edition))
        cost = _(
            "A game costs up to {average} on average, and {worst} at worst.",
            average=average,
            worst=worst,
        )
        return Preview(board, joined(cost, refitted))

    def _text(self, key: str, label: str, how: str) -> Text:
        return Text(label, how, self._draft.get(key), partial(self._draft.set, key))

    def _switch(self, key: str, label: str, detail: str) -> Pick[bool]:
        return switch(label, detail, self._draft.get(key), partial(self._draft.set, key))

    def _set_generosity(self, level: int | None) -> None:
        self._draft.generosity = level

    def _open_prizes(self) -> None:
        self._app.open(PrizesMenu(self._app, self._draft, self._preview))

    def _save(self) -> None:
        self._app.alert = _("Saved as {path}", path=self._draft.save())

    def _save_and_close(self) -> None:
        self._save()
        self._app.back()
