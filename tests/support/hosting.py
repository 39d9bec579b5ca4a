"""A show on a console and a room's window that the test drives."""

from engine.hosting.live_show import LiveShow
from engine.hosting.questions import read_questions
from engine.show.plan import Plan
from engine.store.rules.setups import find_setup
from frontends.app.application import Application
from frontends.app.audience import AudienceApplication
from frontends.plain.host_console import PlainConsole
from frontends.scene.briefcases.hosting import HOST_PRESENTER
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.host import Host
from frontends.scene.hosting.scoreboard import score_lines, winners
from tests.support.environments import PROJECT
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

EXAMPLES = PROJECT / "docs" / "examples"
CLASSROOM, FUNDRAISER = EXAMPLES / "classroom.toml", EXAMPLES / "vereinsfest.toml"
QUESTIONS = EXAMPLES / "questions.csv"


def quiz_plan(**changes):
    usual = {"teams": ("Red", "Blue", "Green", "Gold"), "questions": read_questions(QUESTIONS)}
    return Plan(**usual | changes)


def begin_show(game=CLASSROOM, plan=None, folder=None):
    return LiveShow.begin(find_setup(game), [], 1, folder, plan or Plan())


def type_lines(show, *lines):
    """As at the plain console. Semicolons part several lines in one text."""
    console = PlainConsole(Host(show, Application()), lambda: None)
    for line in "; ".join(map(str, lines)).split("; ") if lines else ():
        console.obey(line)


def marks_of(show):
    return [mark for game in show.state.games for mark in game.marks]


def scoreboard_of(show):
    """Each line's rank, name and prize."""
    return [line[:3] for line in score_lines(show.room_view, HOST_PRESENTER)]


def winners_of(show):
    return winners(show.room_view, HOST_PRESENTER).rows


def console_of(show):
    console = TerminalDriver()
    console.navigator.screens = [ConsoleScreen(console.navigator, Host(show, console.navigator))]
    return console


def both_screens(game=CLASSROOM, size=(800, 600), plan=None):
    plan = plan or Plan()
    show = LiveShow.begin(find_setup(game), [] if plan.teams else ["Ana"], 1, None, plan)
    return show, console_of(show), WindowDriver(size=size, navigator=AudienceApplication(show))
