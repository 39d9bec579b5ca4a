"""The menu that sets a show up and starts it."""

import re
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from engine.core.header import Setup
from engine.errors import BadFile
from engine.hosting.live_show import LiveShow
from engine.hosting.questions import read_questions
from engine.show.plan import Plan
from engine.store.rules.setups import DEFAULT_GAME, find_setup, read_setup
from engine.words.text import labelled
from engine.words.translation import N_, _, ngettext
from frontends.app.application import Application
from frontends.app.menus.asking import SHEETS, ask_for_file, ask_for_text
from frontends.app.menus.games import game_entries, own_editions
from frontends.scene.toolkit.menu import Entry, Menu, numbered, open_menu
from frontends.scene.toolkit.screen import Button

_PLAYERS = (
    (N_("Contestants"), N_("Each plays one game")),
    (N_("Teams, in turn"), N_("They share each game, and take turns to pick")),
    (N_("Teams, a game each"), N_("Their winnings add up over the evening")),
)
_SCREENS: tuple[tuple[str, str, dict[str, Any]], ...] = (
    (N_("Projector"), N_("The room sees the second screen"), {"display": 1, "full_screen": True}),
    (N_("A window"), N_("Drag it to where the room can see it"), {}),
    (N_("One screen only"), N_("No console, so keep any answers on paper"), {"one_screen": True}),
)


def host_a_show(app: Application) -> None:
    app.open(Menu(app, _("Host a show"), _ShowForm(app).items))


class _ShowForm:
    def __init__(self, app: Application) -> None:
        self._app, self._setup, self._plan = app, find_setup(DEFAULT_GAME), Plan()
        self._names: list[str] = []
        self._turns = {"players": 0, "screen": 0}

    def items(self) -> list[Button]:
        plan, app = self._plan, self._app
        players, screen = _PLAYERS[self._turns["players"]], _SCREENS[self._turns["screen"]]
        how = _("Type the names, with commas between them.")
        names = partial(ask_for_text, app, _("Names"), how, self._set_names, ", ".join(self._names))
        questions = ngettext("{count} question", "{count} questions", len(plan.questions))
        wrong = _("the turn passes") if plan.wrong == "pass" else _("the dealer picks")
        other_wrong = partial(self._change, wrong="dealer" if plan.wrong == "pass" else "pass")
        entries: list[Entry] = [
            (_("Start the show"), _("You are the banker"), self._start),
            (
                labelled(_("Edition"), _(self._setup.rules.name)),
                self._about_edition(),
                self._ask_edition,
            ),
            (labelled(_("Players"), _(players[0])), _(players[1]), partial(self._turn, "players")),
            (_("Names"), ", ".join(self._names) or _("none yet"), names),
            (
                labelled(_("Quiz"), questions if plan.questions else _("off")),
                _("A right answer earns each pick"),
                self._ask_questions,
            ),
            *[(labelled(_("If wrong"), wrong), "", other_wrong)] * bool(plan.questions),
            (
                labelled(_("Mean on show"), _("on") if plan.shows_mean else _("off")),
                _("The = key shows it worked out"),
                partial(self._change, shows_mean=not plan.shows_mean),
            ),
            (labelled(_("Screen"), _(screen[0])), _(screen[1]), partial(self._turn, "screen")),
        ]
        return numbered(entries)

    def _about_edition(self) -> str:
        return self._setup.game.describe(self._setup.rules)

    def _turn(self, name: str) -> None:
        self._turns[name] = (self._turns[name] + 1) % 3

    def _change(self, **changes: Any) -> None:
        self._plan = attrs.evolve(self._plan, **changes)

    def _set_names(self, text: str) -> None:
        self._names = [name.strip() for name in re.split("[,;]", text) if name.strip()]

    def _ask_questions(self) -> None:
        if self._plan.questions:
            self._change(questions=())
        else:
            title = _("Which file has the questions?")
            hint = _("A sheet with the columns Question and Answer, and A, B, C for any choices.")
            ask_for_file(self._app, title, SHEETS, self._read_questions, hint=hint)

    def _read_questions(self, path: Path) -> None:
        self._change(questions=read_questions(path))

    def _ask_edition(self) -> None:
        app, title = self._app, _("Which edition?")

        def choose(setup: Setup) -> None:
            self._setup = setup
            app.back()

        def choose_file(path: Path) -> None:
            if (setup := read_setup(path)).game is not self._setup.game:
                raise BadFile(path, _("is not an edition of Deal or No Deal"))
            choose(setup)

        entries: list[Entry] = [
            *(
                (path.stem, _("Your own file"), partial(choose_file, path))
                for path in own_editions()
            ),
            *game_entries(choose, editions=True),
            (_("Open a file"), "", partial(ask_for_file, app, title, (".toml",), choose_file)),
        ]
        open_menu(app, title, entries)

    def _start(self) -> None:
        players, names = self._turns["players"], tuple(self._names)
        teams = names or tuple(_("Team {number}", number=number) for number in (1, 2))
        screen = _SCREENS[self._turns["screen"]][2]
        plan = attrs.evolve(
            self._plan, teams=teams if players else (), game_each=players == 2, **screen
        )
        self._app.host(LiveShow.begin(self._setup, () if players else names, None, None, plan))
