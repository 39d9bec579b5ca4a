"""A show on a console and a room's window that the test drives."""

from engine.hosting.plan import Plan
from engine.hosting.questions import read_questions
from engine.hosting.show import LiveShow
from engine.store.rules.setups import find_setup
from frontends.app.audience import AudienceApplication
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.console import ConsoleScreen
from tests.support.environments import PROJECT
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

EXAMPLES = PROJECT / "docs" / "examples"
CLASSROOM, FUNDRAISER = EXAMPLES / "classroom.toml", EXAMPLES / "vereinsfest.toml"
QUESTIONS = EXAMPLES / "questions.csv"


def quiz_plan(**changes):
    usual = {"teams": ("Red", "Blue", "Green", "Gold"), "questions": read_questions(QUESTIONS)}
    return Plan(**usual | changes)


def console_of(show):
    console = TerminalDriver()
    controls = HostActions(show, console.navigator)
    console.navigator.screens = [ConsoleScreen(console.navigator, controls, lambda: None)]
    return console


def both_screens(game=CLASSROOM, size=(800, 600), plan=None):
    plan = plan or Plan()
    show = LiveShow.begin(find_setup(game), [] if plan.teams else ["Ana"], 1, None, plan)
    return show, console_of(show), WindowDriver(size=size, navigator=AudienceApplication(show))
