"""The form for a show in which contestants or teams play one at a time."""

from functools import partial

from engine.show.plan import Plan, check_players
from engine.words.translation import _
from frontends.menus.hosting.show_form import ShowForm, names_in
from frontends.screens.toolkit.form import Action, Alternative, Field, Pick, Text


class StageForm(ShowForm):
    kind = "stage"

    def _title(self) -> str:
        return _("A show on a stage")

    def _show_fields(self) -> list[Field]:
        start, how = _("Start the show"), _("Type the names, with commas between them.")
        after_wrong = (
            Alternative("pass", _("the turn passes")),
            Alternative("dealer", _("the dealer picks")),
        )
        return [
            Action(start, _("You are the banker"), partial(self._check_and_start, start)),
            self._edition_row(),
            self._players_row(),
            Text(_("Names"), how, self._choice("names"), self._set_names, _("none yet")),
            *self._quiz_rows(),
            *([self._pick_row("wrong", _("If wrong"), after_wrong)] if self._quiz.source else []),
            self._mean_row(),
            self._screen_row(),
        ]

    def _players_row(self) -> Pick[str]:
        ways = (
            Alternative("contestants", _("Contestants"), _("Each plays one game")),
            Alternative(
                "in turn", _("Teams, in turn"), _("They share each game, and take turns to pick")
            ),
            Alternative(
                "game each", _("Teams, a game each"), _("Their winnings add up over the evening")
            ),
        )
        return self._pick_row("players", _("Players"), ways)

    def _set_names(self, text: str) -> None:
        names = names_in(text)
        if self._players_row().value != "contestants":
            check_players((), names)
        self._remember(names=", ".join(names))

    def _contestants(self) -> tuple[str, ...]:
        return names_in(self._choice("names")) if self._players_row().value == "contestants" else ()

    def _plan(self) -> Plan:
        players, teams = self._players_row().value, tuple[str, ...]()
        if players != "contestants":
            usual = tuple(_("Team {number}", number=number) for number in (1, 2))
            teams = names_in(self._choice("names")) or usual
        return Plan(
            teams=teams,
            game_each=players == "game each",
            wrong="dealer" if self._choice("wrong") == "dealer" else "pass",
        )
