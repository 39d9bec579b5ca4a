"""What the forms for all kinds of show have in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from attrs import evolve

from engine.core.header import Setup, checked_name
from engine.errors import BadFile, DealhouseError
from engine.hosting.runner import Runner
from engine.quiz.samples import classroom_edition, experiment_edition
from engine.show.plan import Plan
from engine.store.home import own_editions
from engine.store.rules.setups import DEFAULT_GAME, find_setup, read_setup
from engine.words.text import joined
from engine.words.translation import _
from frontends.menus.asking import ask_for_file
from frontends.menus.games import game_entries
from frontends.menus.quiz import ChosenQuiz, ask_for_quiz, load_quiz, open_preview
from frontends.screens.toolkit.form import Action, Alternative, Field, Form, Pick, switch
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.services.application import Application

CLASSROOM, EXPERIMENT = "classroom", "experiment"
_OWN_EDITIONS = {CLASSROOM: classroom_edition, EXPERIMENT: experiment_edition}


class ShowForm(Form, ABC):
    kind: str
    own_choices: tuple[str, ...] = ()
    """The choices that are remembered for this kind alone. All kinds share the others."""
    usual_edition = DEFAULT_GAME

    @classmethod
    def open_in(cls, app: Application) -> None:
        app.open(cls(app))

    def __init__(self, app: Application) -> None:
        self._app, self._is_quiz_seen = app, False
        self._setup, self._quiz = _edition_from(self.usual_edition), ChosenQuiz()
        faults = []
        for advice, read in self._files_of_last_time():
            try:
                read()
            except DealhouseError as error:
                faults.append(advice.format(cause=error))
        app.alert = joined(*faults) or None
        super().__init__(app, self._title(), self._show_fields)

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _show_fields(self) -> list[Field]: ...

    @abstractmethod
    def _plan(self) -> Plan: ...

    def _contestants(self) -> tuple[str, ...]:
        return ()

    def _about_quiz(self, chosen: ChosenQuiz) -> str:
        """A sentence for the top of its preview."""
        return ""

    def _files_of_last_time(self) -> list[tuple[str, Callable[[], None]]]:
        """The function that reads each remembered file again, with what to say if it fails."""

        def read_edition() -> None:
            self._setup = _edition_from(self._choice("edition") or self.usual_edition)

        def read_quiz() -> None:
            self._quiz = load_quiz(self._choice("quiz"), self._choice("answers"))

        return [
            (_("Choose an edition again. {cause}"), read_edition),
            (_("Choose a quiz again. {cause}"), read_quiz),
        ]

    def _key(self, name: str) -> str:
        return f"{self.kind} {name}" if name in self.own_choices else name

    def _choice(self, name: str) -> str:
        return self._app.preferences.now.show.get(self._key(name), "")

    def _remember(self, **choices: str) -> None:
        changes = {self._key(name): value for name, value in choices.items()}
        self._app.preferences.change(show=self._app.preferences.now.show | changes)

    def _pick_row(
        self, name: str, label: str, ways: Sequence[Alternative[str]], usual: str | None = None
    ) -> Pick[str]:
        values = [way.value for way in ways]
        value = self._choice(name) if self._choice(name) in values else usual or values[0]
        return Pick(label, ways, value, lambda chosen: self._remember(**{name: chosen}))

    def _switch_row(self, name: str, label: str, detail: str) -> Pick[bool]:
        def change(is_on: bool) -> None:
            self._remember(**{name: "on" if is_on else "off"})

        return switch(label, detail, self._choice(name) == "on", change)

    def _edition_row(self) -> Action:
        game, rules = self._setup.game, self._setup.rules
        return Action(_("Edition"), game.describe(rules), self._ask_edition, _(rules.name))

    def _quiz_rows(self) -> list[Field]:
        if not self._quiz.source:
            return [
                Action(_("Quiz"), _("A right answer earns each pick"), self._ask_quiz, _("off"))
            ]
        return [
            Action(_("Quiz"), self._quiz.size, self._ask_quiz, self._quiz.name),
            self._switch_row("shuffle", _("Shuffle"), _("Ask the questions in a random order")),
        ]

    def _mean_row(self) -> Pick[bool]:
        return self._switch_row("mean", _("Mean on show"), _("The = key shows it worked out"))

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

    def _ask_quiz(self, *, is_optional: bool = True) -> None:
        def take(chosen: ChosenQuiz) -> None:
            self._quiz, self._is_quiz_seen = chosen, True
            self._remember(quiz=chosen.source, answers=chosen.answers)

        ask_for_quiz(self._app, self._quiz, take, is_optional=is_optional, about=self._about_quiz)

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
            (_("Classroom"), _("A flat board of points, for a lesson"), partial(choose, CLASSROOM)),
            (_("Experiment"), _("Offers that tell people apart"), partial(choose, EXPERIMENT)),
            *game_entries(lambda setup: choose(setup.name), editions=True),
            (_("Open a file"), "", partial(ask_for_file, app, title, (".toml",), choose_file)),
        ]
        open_menu(app, title, entries)

    def _check_and_start(self, label: str) -> None:
        """Starts the show. A remembered file is shown first, as it may have changed."""
        if self._quiz.source and not self._is_quiz_seen:
            open_preview(self._app, self._quiz, label, self._start, self._about_quiz(self._quiz))
        else:
            self._start()

    def _start(self) -> None:
        plan, screen = self._plan(), self._screen_row().value
        plan = evolve(
            plan,
            title=Path(self._quiz.name).stem,
            questions=self._quiz.quiz.questions,
            shuffles_questions=self._choice("shuffle") == "on",
            shows_mean=self._choice("mean") == "on",
            display=1 if screen == "projector" else 0,
            full_screen=screen == "projector",
            one_screen=plan.one_screen or screen == "one",
        )
        self._app.host(Runner.begin(self._setup, self._contestants(), None, None, plan))


def names_in(text: str) -> tuple[str, ...]:
    return tuple(checked_name(name) for name in re.split("[,;]", text) if name.strip())


def _edition_from(source: str) -> Setup:
    """Finds an edition by "classroom", "experiment", a preset's name, or a file's whole path."""
    if source in _OWN_EDITIONS:
        return _OWN_EDITIONS[source]()
    path = Path(source)
    setup = read_setup(path) if path.is_absolute() else find_setup(source)
    if setup.game is not find_setup(DEFAULT_GAME).game:
        raise BadFile(path, _("is not an edition of Deal or No Deal"))
    return setup
