"""The forms for a lesson, a party and an experiment, in all of which everybody plays on a phone."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from engine.core.game import Seat
from engine.hosting import plans
from engine.show.commands import SetAddress
from engine.show.events import Address
from engine.show.plan import Phones, Plan, check_players
from engine.store.sheets.prizes import read_real_prizes
from engine.store.sheets.roster import read_roster
from engine.words.text import joined
from engine.words.translation import _, ngettext
from frontends.menus.hosting.lists import ask_for_list
from frontends.menus.hosting.show_form import CLASSROOM, EXPERIMENT, ShowForm, names_in
from frontends.menus.quiz import ChosenQuiz
from frontends.printing.quiz_preview import about_length
from frontends.screens.toolkit.form import Action, Alternative, Field, Pick, Text
from frontends.services.addresses import USUAL_PORT, address_from_environment, own_addresses
from frontends.services.application import Application

_TIMERS = (10, 20, 30, 45, 60, 120)
_NOT_SHARED = ("edition", "quiz", "answers", "teams", "timer", "pause", "games", "mean", "pace")


class _PhonesForm(ShowForm):
    usual_games = 1

    def __init__(self, app: Application) -> None:
        self._roster: tuple[tuple[str, str], ...] = ()
        self._prizes: list[str] = []
        super().__init__(app)

    def _files_of_last_time(self) -> list[tuple[str, Callable[[], None]]]:
        def read(name: str, take: Callable[[Path | None], object]) -> None:
            take(Path(self._choice(name)) if self._choice(name) else None)

        return [
            *super()._files_of_last_time(),
            (_("Choose a class list again. {cause}"), partial(read, "roster", self._read_roster)),
            (_("Choose the prizes again. {cause}"), partial(read, "prizes", self._read_prizes)),
        ]

    def _plan(self) -> Plan:
        games = int(self._games_row().value) if self._runs_itself else None
        return self._with_lists(Plan(phones=self._phones(), games=games))

    def _with_lists(self, plan: Plan) -> Plan:
        teams = () if self._has_listed_teams else names_in(self._choice("teams"))
        plan = plans.with_roster(plan, self._roster, teams)
        return plans.with_prizes(plan, self._prizes) if self._prizes else plan

    def _phones(self) -> Phones:
        timer = self._timer_row().value
        pause = float(self._pause_row().value) if self._runs_itself else None
        return plans.new_phones(None, None, int(timer) if timer else None, pause)

    @property
    def _runs_itself(self) -> bool:
        return self._pace_row().value == "auto"

    @property
    def _has_listed_teams(self) -> bool:
        return any(team for _name, team in self._roster)

    def _pace_row(self) -> Pick[str]:
        ways = (
            Alternative("auto", _("It runs itself"), _("One key starts it, and Space pauses it")),
            Alternative("host", _("You lead"), _("You close the answers, and make the offers")),
        )
        return self._pick_row("pace", _("Pace"), ways)

    def _timer_row(self) -> Pick[str]:
        timers = [_seconds(seconds, _("Then the answers close")) for seconds in _TIMERS]
        if self._runs_itself:
            return self._pick_row("timer", _("Timer"), timers, str(plans.USUAL_TIMER))
        off = Alternative("", _("off"), _("You close the answers"))
        return self._pick_row("timer", _("Timer"), [off, *timers])

    def _pause_row(self) -> Pick[str]:
        about = _("An answer stays longer if it has an explanation")
        pauses = [_seconds(seconds, about) for seconds in (3, 5, 8, 12, 20)]
        return self._pick_row("pause", _("Answer on show"), pauses, f"{plans.USUAL_PAUSE:g}")

    def _games_row(self) -> Pick[str]:
        about = _("The scores add up, and then comes the podium")
        counts = [Alternative(str(count), str(count), about) for count in range(1, 6)]
        return self._pick_row("games", _("Games"), counts, str(self.usual_games))

    def _teams_rows(self) -> list[Field]:
        def set_teams(text: str) -> None:
            check_players((), teams := names_in(text))
            self._remember(teams=", ".join(teams))

        how = _("Type the names, with commas between them.")
        row = Text(_("Teams"), how, self._choice("teams"), set_teams, _("none"))
        return [] if self._has_listed_teams else [row]

    def _address_row(self) -> Pick[str]:
        return self._pick_row("address", _("Address"), self._addresses)

    @cached_property
    def _addresses(self) -> list[Alternative[str]]:
        if fixed := address_from_environment():
            return [Alternative("", fixed, _("Set by $DEALHOUSE_BIND"))]
        own = (Alternative(address, address, one.name) for address, one in own_addresses().items())
        return [Alternative("", _("automatic"), _("It follows this computer's network")), *own]

    def _start(self) -> None:
        super()._start()
        if (address := self._address_row().value) and self._app.show:
            chosen = Address(address, address, USUAL_PORT, is_chosen=True)
            self._app.show.submit(Seat.HOST, SetAddress(chosen))

    def _roster_row(self) -> Action:
        label, how = _("Class list"), _("Copy the names, with one on each line.")
        ask = partial(self._ask_list, "roster", label, how, self._read_roster)
        size = ngettext("{count} name", "{count} names", len(self._roster))
        return Action(
            label, _("Pupils tap their own name"), ask, size if self._roster else _("none")
        )

    def _prizes_row(self) -> Action:
        label = _("Real prizes")
        how = _("Copy the prizes, with one on each line, from the best to the worst.")
        ask = partial(self._ask_list, "prizes", label, how, self._read_prizes)
        size = ngettext("{count} prize", "{count} prizes", len(self._prizes))
        about = _("People choose them at the end, in order of place")
        return Action(label, about, ask, size if self._prizes else _("none"))

    def _ask_list(
        self, name: str, title: str, how: str, read: Callable[[Path | None], str]
    ) -> None:
        def take(path: Path | None) -> None:
            self._app.alert = read(path) or None
            self._remember(**{name: str(path.resolve()) if path else ""})

        ask_for_list(self._app, title, how, take)

    def _read_roster(self, path: Path | None) -> str:
        """Reads a class list, and returns what the host should know of how it was read."""
        self._roster, notes = read_roster(path) if path else ((), ())
        return joined(_beginning_of([name for name, _team in self._roster]), *notes)

    def _read_prizes(self, path: Path | None) -> str:
        self._prizes, notes = read_real_prizes(path) if path else ([], [])
        return joined(_beginning_of(self._prizes), *notes)


class LessonForm(_PhonesForm):
    kind = "lesson"
    own_choices = ("edition", "pause", "games", "mean", "pace", "prizes")
    usual_edition = CLASSROOM

    @classmethod
    def open_in(cls, app: Application) -> None:
        app.open(form := cls(app))
        if not form._quiz.source:
            form._ask_quiz()

    def _title(self) -> str:
        return _("A lesson")

    def _show_fields(self) -> list[Field]:
        start, quiz = _("Start the lesson"), self._quiz
        rows: list[Field] = [Action(_("Choose a quiz"), "", self._ask_quiz)]
        if quiz.source:
            begin = partial(self._check_and_start, start)
            rows = [Action(start, self._about_quiz(quiz), begin), *self._quiz_rows()]
        return [
            *rows,
            self._roster_row(),
            *self._teams_rows(),
            self._timer_row(),
            self._pause_row(),
            self._games_row(),
            self._address_row(),
            self._screen_row(),
        ]

    def _ask_quiz(self, *, is_optional: bool = False) -> None:
        super()._ask_quiz(is_optional=is_optional)

    def _about_quiz(self, chosen: ChosenQuiz) -> str:
        return about_length(self._plan_for(chosen), self._setup)

    def _plan(self) -> Plan:
        return self._with_lists(self._plan_for(self._quiz))

    def _plan_for(self, chosen: ChosenQuiz) -> Plan:
        games = int(self._games_row().value)
        return plans.lesson_plan(chosen.name, chosen.quiz.questions, self._phones(), games)


class PartyForm(_PhonesForm):
    kind = "party"
    own_choices = (*_NOT_SHARED, "roster", "prizes")

    def _title(self) -> str:
        return _("A party")

    def _show_fields(self) -> list[Field]:
        start = _("Start the show")
        return [
            Action(start, "", partial(self._check_and_start, start)),
            self._edition_row(),
            self._prizes_row(),
            *self._quiz_rows(),
            *self._teams_rows(),
            self._pace_row(),
            self._timer_row(),
            *([self._games_row()] if self._runs_itself else []),
            self._address_row(),
            self._screen_row(),
        ]


class ExperimentForm(_PhonesForm):
    kind = "experiment"
    own_choices = (*_NOT_SHARED, "prizes")
    usual_edition, usual_games = EXPERIMENT, 3

    def _title(self) -> str:
        return _("An experiment on risk")

    def _show_fields(self) -> list[Field]:
        return [
            Action(_("Start the experiment"), "", self._start),
            self._edition_row(),
            self._roster_row(),
            self._pace_row(),
            self._timer_row(),
            *([self._games_row()] if self._runs_itself else []),
            self._mean_row(),
            self._address_row(),
            self._screen_row(),
        ]


def _seconds(seconds: int, detail: str) -> Alternative[str]:
    return Alternative(str(seconds), _("{seconds} s", seconds=seconds), detail)


def _beginning_of(names: list[str]) -> str:
    """The first few names, so that the host can see that the right column was read."""
    return _("The list begins: {names}.", names="; ".join(names[:3])) if names else ""
