"""The menu that sets a show up and starts it. It remembers every choice."""

import re
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from engine.core.header import Setup, checked_name
from engine.errors import BadFile, DealhouseError
from engine.hosting.runner import Runner, new_phones
from engine.quiz.samples import classroom_edition
from engine.show.plan import Plan, check_players
from engine.store.home import own_editions
from engine.store.rules.setups import DEFAULT_GAME, find_setup, read_setup
from engine.words.text import joined
from engine.words.translation import _
from frontends.app.application import Application
from frontends.app.menus.asking import ask_for_file
from frontends.app.menus.games import game_entries
from frontends.app.menus.quiz import ChosenQuiz, ask_for_quiz, load_quiz, open_preview
from frontends.scene.toolkit.form import Action, Alternative, Field, Form, Pick, Text, switch
from frontends.scene.toolkit.menu import Entry, open_menu

_CLASSROOM = "classroom"


def host_a_show(app: Application) -> None:
    app.open(_ShowForm(app))


class _ShowForm(Form):
    def __init__(self, app: Application) -> None:
        self._app, self._setup, self._quiz = app, find_setup(DEFAULT_GAME), ChosenQuiz()
        self._is_quiz_seen = False
        app.alert = joined(*self._read_files_of_last_time()) or None
        super().__init__(app, _("Host a show"), self._show_fields)

    def _read_files_of_last_time(self) -> list[str]:
        """Returns what is wrong with those that can no longer be read."""
        faults = []
        try:
            self._setup = _edition_from(self._choice("edition") or DEFAULT_GAME)
        except DealhouseError as error:
            faults.append(_("Choose an edition again. {cause}", cause=error))
        try:
            self._quiz = load_quiz(self._choice("quiz"), self._choice("answers"))
        except DealhouseError as error:
            faults.append(_("Choose a quiz again. {cause}", cause=error))
        return faults

    def _choice(self, name: str) -> str:
        return self._app.preferences.now.show.get(name, "")

    def _remember(self, **choices: str) -> None:
        self._app.preferences.change(show=self._app.preferences.now.show | choices)

    def _pick_row(self, name: str, label: str, ways: Sequence[Alternative[str]]) -> Pick[str]:
        values = [way.value for way in ways]
        value = self._choice(name) if self._choice(name) in values else values[0]
        return Pick(label, ways, value, lambda chosen: self._remember(**{name: chosen}))

    def _switch_row(self, name: str, label: str, detail: str) -> Pick[bool]:
        def change(is_on: bool) -> None:
            self._remember(**{name: "on" if is_on else "off"})

        return switch(label, detail, self._choice(name) == "on", change)

    def _show_fields(self) -> list[Field]:
        setup = self._setup
        return [
            Action(_("Start the show"), _("You are the banker"), self._check_and_start),
            Action(
                _("Edition"),
                setup.game.describe(setup.rules),
                self._ask_edition,
                _(setup.rules.name),
            ),
            *(self._phone_rows() if self._has_phones else self._player_rows()),
            *self._quiz_rows(),
            self._switch_row("mean", _("Mean on show"), _("The = key shows it worked out")),
            self._screen_row(),
        ]

    @property
    def _has_phones(self) -> bool:
        return self._choice("phones") == "on"

    def _phones_switch(self) -> Pick[bool]:
        return self._switch_row(
            "phones", _("Phones"), _("Everybody plays, each on their own phone")
        )

    def _player_rows(self) -> list[Field]:
        how = _("Type the names, with commas between them.")
        names = Text(_("Names"), how, self._choice("names"), self._set_names, _("none yet"))
        return [self._players_row(), names, self._phones_switch()]

    def _phone_rows(self) -> list[Field]:
        how = _("Type the names, with commas between them.")
        timers = [Alternative("", _("off"), _("You close the answers"))]
        timers += [
            Alternative(
                str(seconds), _("{seconds} s", seconds=seconds), _("Then the answers close")
            )
            for seconds in (10, 20, 30, 45, 60, 120)
        ]
        return [
            Text(_("Teams"), how, self._choice("teams"), self._set_teams, _("none")),
            self._pick_row("timer", _("Timer"), timers),
            self._phones_switch(),
            self._address_row(),
        ]

    def _address_row(self) -> Pick[str]:
        return self._pick_row("address", _("Address"), self._addresses)

    @cached_property
    def _addresses(self) -> list[Alternative[str]]:
        from frontends.app.addresses import own_addresses  # only a show on phones needs it

        return [Alternative(address, address, name) for address, name in own_addresses().items()]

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

    def _quiz_rows(self) -> list[Field]:
        quiz = self._quiz
        ask = partial(ask_for_quiz, self._app, quiz, self._set_quiz)
        if not quiz.source:
            return [Action(_("Quiz"), _("A right answer earns each pick"), ask, _("off"))]
        after_wrong = (
            Alternative("pass", _("the turn passes")),
            Alternative("dealer", _("the dealer picks")),
        )
        rows: list[Field] = [
            Action(_("Quiz"), quiz.size, ask, quiz.name),
            self._switch_row("shuffle", _("Shuffle"), _("Ask the questions in a random order")),
        ]
        if not self._has_phones:
            rows.append(self._pick_row("wrong", _("If wrong"), after_wrong))
        return rows

    def _screen_row(self) -> Pick[str]:
        ways = (
            Alternative(
                "projector",
                _("Projector"),
                _("With a mirrored screen, the show runs on one screen"),
            ),
            Alternative("window", _("A window"), _("Drag it to where the room can see it")),
            Alternative(
                "one", _("One screen only"), _("No console: the room sees all that you see")
            ),
        )
        return self._pick_row("screen", _("Screen"), ways)

    def _set_names(self, text: str) -> None:
        names = _names_in(text)
        if self._players_row().value != "contestants":
            check_players((), names)
        self._remember(names=", ".join(names))

    def _set_teams(self, text: str) -> None:
        check_players((), teams := _names_in(text))
        self._remember(teams=", ".join(teams))

    def _set_quiz(self, chosen: ChosenQuiz) -> None:
        self._quiz, self._is_quiz_seen = chosen, True
        self._remember(quiz=chosen.source, answers=chosen.answers)

    def _ask_edition(self) -> None:
        app, title = self._app, _("Which edition?")

        def choose(source: str) -> None:
            self._setup = _edition_from(source)
            app.back()
            self._remember(edition=source)

        def choose_file(path: Path) -> None:
            choose(str(path.resolve()))

        entries: list[Entry] = [
            *(
                (path.stem, _("Your own file"), partial(choose_file, path))
                for path in own_editions()
            ),
            (
                _("Classroom"),
                _("Twelve cases of points, for a lesson"),
                partial(choose, _CLASSROOM),
            ),
            *game_entries(lambda setup: choose(setup.name), editions=True),
            (_("Open a file"), "", partial(ask_for_file, app, title, (".toml",), choose_file)),
        ]
        open_menu(app, title, entries)

    def _check_and_start(self) -> None:
        """A file that was remembered may have changed since, so it is shown again."""
        if self._quiz.source and not self._is_quiz_seen:
            open_preview(self._app, self._quiz, _("Start the show"), self._start)
        else:
            self._start()

    def _start(self) -> None:
        players, screen = self._players_row().value, self._screen_row().value
        contestants, teams = _names_in(self._choice("names")), tuple[str, ...]()
        phones = None
        if self._has_phones:
            timer = int(self._choice("timer")) if self._choice("timer").isdecimal() else None
            phones = new_phones(self._address_row().value, timer=timer)
            contestants, teams = (), _names_in(self._choice("teams"))
        elif players != "contestants":
            usual = tuple(_("Team {number}", number=number) for number in (1, 2))
            contestants, teams = (), contestants or usual
        plan = Plan(
            title=Path(self._quiz.name).stem,
            teams=teams,
            game_each=players == "game each" and not phones,
            phones=phones,
            questions=self._quiz.quiz.questions,
            wrong="dealer" if self._choice("wrong") == "dealer" else "pass",
            shuffles_questions=self._choice("shuffle") == "on",
            shows_mean=self._choice("mean") == "on",
            display=1 if screen == "projector" else 0,
            full_screen=screen == "projector",
            one_screen=screen == "one",
        )
        self._app.host(Runner.begin(self._setup, contestants, None, None, plan))


def _edition_from(source: str) -> Setup:
    """`source` is "classroom", a preset's name, or a file's whole path."""
    if source == _CLASSROOM:
        return classroom_edition()
    path = Path(source)
    setup = read_setup(path) if path.is_absolute() else find_setup(source)
    if setup.game is not find_setup(DEFAULT_GAME).game:
        raise BadFile(path, _("is not an edition of Deal or No Deal"))
    return setup


def _names_in(text: str) -> tuple[str, ...]:
    return tuple(checked_name(name) for name in re.split("[,;]", text) if name.strip())
