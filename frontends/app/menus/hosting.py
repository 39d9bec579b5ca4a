"""The menu that sets a show up and starts it."""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from engine.core.header import Setup
from engine.errors import BadFile
from engine.hosting.live_show import LiveShow
from engine.hosting.questions import read_questions
from engine.show.plan import Plan, check_players, checked_name
from engine.store.rules.setups import DEFAULT_GAME, find_setup, read_setup
from engine.words.translation import _, ngettext
from frontends.app.application import Application
from frontends.app.menus.asking import SHEETS, ask_for_file
from frontends.app.menus.games import game_entries, own_editions
from frontends.scene.toolkit.form import Action, Alternative, Field, Form, Pick, Text, switch
from frontends.scene.toolkit.menu import Entry, ask_about_unsaved_work, open_menu


class _Players(Enum):
    CONTESTANTS = auto()
    TEAMS_IN_TURN = auto()
    GAME_EACH = auto()


class _Screens(Enum):
    PROJECTOR = auto()
    WINDOW = auto()
    ONE_SCREEN = auto()


def host_a_show(app: Application) -> None:
    app.open(_ShowForm(app))


class _ShowForm(Form):
    def __init__(self, app: Application) -> None:
        self._app, self._setup, self._plan = app, find_setup(DEFAULT_GAME), Plan()
        self._names: tuple[str, ...] = ()
        self._players, self._screens = _Players.CONTESTANTS, _Screens.PROJECTOR
        self._at_first = self._choices
        super().__init__(app, _("Host a show"), self._show_fields)

    @property
    def has_unsaved_work(self) -> bool:
        return self._choices != self._at_first

    def ask_before_closing(self, close: Callable[[], None]) -> None:
        ask_about_unsaved_work(self._app, self.title, close)

    @property
    def _choices(self) -> object:
        return self._setup, self._plan, self._names, self._players, self._screens

    def _show_fields(self) -> list[Field]:
        plan, setup = self._plan, self._setup
        players = (
            Alternative(_Players.CONTESTANTS, _("Contestants"), _("Each plays one game")),
            Alternative(
                _Players.TEAMS_IN_TURN,
                _("Teams, in turn"),
                _("They share each game, and take turns to pick"),
            ),
            Alternative(
                _Players.GAME_EACH,
                _("Teams, a game each"),
                _("Their winnings add up over the evening"),
            ),
        )
        screens = (
            Alternative(_Screens.PROJECTOR, _("Projector"), _("The room sees the second screen")),
            Alternative(_Screens.WINDOW, _("A window"), _("Drag it to where the room can see it")),
            Alternative(
                _Screens.ONE_SCREEN,
                _("One screen only"),
                _("No console, so keep any answers on paper"),
            ),
        )
        quiz = _("off")
        if plan.questions:
            quiz = ngettext("{count} question", "{count} questions", len(plan.questions))
        fields: list[Field] = [
            Action(_("Start the show"), _("You are the banker"), self._start),
            Action(
                _("Edition"),
                setup.game.describe(setup.rules),
                self._ask_edition,
                _(setup.rules.name),
            ),
            Pick(_("Players"), players, self._players, self._set_players),
            Text(
                _("Names"),
                _("Type the names, with commas between them."),
                ", ".join(self._names),
                self._set_names,
                when_empty=_("none yet"),
            ),
            Action(_("Quiz"), _("A right answer earns each pick"), self._ask_questions, quiz),
        ]
        if plan.questions:
            after_wrong = (
                Alternative("pass", _("the turn passes")),
                Alternative("dealer", _("the dealer picks")),
            )
            fields.append(
                Pick(_("If wrong"), after_wrong, plan.wrong, lambda way: self._change(wrong=way))
            )
        return [
            *fields,
            switch(
                _("Mean on show"),
                _("The = key shows it worked out"),
                plan.shows_mean,
                lambda is_on: self._change(shows_mean=is_on),
            ),
            Pick(_("Screen"), screens, self._screens, self._set_screens),
        ]

    def _set_players(self, players: _Players) -> None:
        self._players = players

    def _set_screens(self, screens: _Screens) -> None:
        self._screens = screens

    def _change(self, **changes: Any) -> None:
        self._plan = attrs.evolve(self._plan, **changes)

    def _set_names(self, text: str) -> None:
        names = tuple(checked_name(name) for name in re.split("[,;]", text) if name.strip())
        if self._players is not _Players.CONTESTANTS:
            check_players((), names)
        self._names = names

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
        contestants, teams = self._names, tuple[str, ...]()
        if self._players is not _Players.CONTESTANTS:
            usual = tuple(_("Team {number}", number=number) for number in (1, 2))
            contestants, teams = (), self._names or usual
        has_projector = self._screens is _Screens.PROJECTOR
        plan = attrs.evolve(
            self._plan,
            teams=teams,
            game_each=self._players is _Players.GAME_EACH,
            display=1 if has_projector else 0,
            full_screen=has_projector,
            one_screen=self._screens is _Screens.ONE_SCREEN,
        )
        self._app.host(LiveShow.begin(self._setup, contestants, None, None, plan))
