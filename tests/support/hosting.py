"""A show on a console and a room's window that the test drives."""

import csv

from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner
from engine.quiz.files import read_questions
from engine.show.plan import Plan
from engine.show.results import results_of
from engine.store.rules.setups import find_setup
from frontends.plain.host_console import PlainConsole
from frontends.services.application import Application
from frontends.show.commands.table import scoreboard, winners
from frontends.show.console import ConsoleScreen
from frontends.show.host import Host
from frontends.show.room import RoomApplication
from tests.support.environments import PROJECT
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

EXAMPLES = PROJECT / "docs" / "examples"
CLASSROOM, FUNDRAISER = EXAMPLES / "classroom.toml", EXAMPLES / "vereinsfest.toml"
QUESTIONS = EXAMPLES / "questions.csv"


def quiz_plan(**changes):
    usual = {"teams": ("Red", "Blue", "Green", "Gold"), "questions": read_questions(QUESTIONS)}
    return Plan(**usual | changes)


def host_of(runner):
    """With a console that the room cannot see."""
    host = Host(runner, Pacer(runner))
    host.has_private_console = True
    return host


def begin_show(game=CLASSROOM, plan=None, folder=None, names=()):
    return host_of(Runner.begin(find_setup(game), names, 1, folder, plan or Plan()))


def resume_show(path):
    return host_of(Runner.resume(path))


def type_lines(host, *lines):
    """As at the plain console. Semicolons part several lines in one text."""
    console = PlainConsole(host, Application(), lambda: False)
    for line in "; ".join(map(str, lines)).split("; ") if lines else ():
        console.obey(line)
    host.pacer.waits_for_host = True


def log_of(host):
    return host.runner.game_logs.path_of(host.show.game)


def marks_of(host):
    """Whether each answer was right."""
    questions = results_of(host.show).questions
    return [mark.is_right for question in questions for mark in question.marks.values()]


def scoreboard_of(host):
    return [row for row in scoreboard(host)[0].rows if row[0]]


def winners_of(host):
    return winners(host)[0].rows


def rows_in(sheet):
    return list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))


def console_of(host):
    console = TerminalDriver()
    console.navigator.screens = [ConsoleScreen(console.navigator, host)]
    return console


def room_of(host, size=(800, 600)):
    navigator = RoomApplication(host, has_host_keys=host.runner.plan.one_screen)
    return WindowDriver(size=size, navigator=navigator)


def both_screens(game=CLASSROOM, size=(800, 600), plan=None):
    host = begin_show(game, plan, names=[] if plan and plan.teams else ["Ana"])
    return host, console_of(host), room_of(host, size)
