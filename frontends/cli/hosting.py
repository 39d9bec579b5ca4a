"""Running a live show on a console and a window."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from engine.core.header import Setup
from engine.errors import BadFile, BadRequest
from engine.hosting.pacer import Pacer
from engine.hosting.runner import Runner
from engine.quiz.files import Quiz
from engine.show.commands import SetPause
from engine.show.events import Step
from engine.show.plan import Plan
from engine.words.text import joined
from engine.words.translation import _
from frontends.plain.host_console import PlainConsole
from frontends.printing.command_line import command_line
from frontends.printing.progress import progress
from frontends.printing.quiz_preview import things_to_check
from frontends.printing.text import print_message, print_sections
from frontends.services.application import Application
from frontends.services.languages import use_language_for
from frontends.show.commands.table import winners
from frontends.show.console import ConsoleScreen
from frontends.show.host import Host
from frontends.show.report.saving import has_debrief, whole_debrief
from frontends.show.room import RoomApplication
from frontends.show.room_screens.debrief import Debrief
from frontends.terminal.frontend import can_show
from frontends.window.display import NoDisplay, check_display, count_displays
from frontends.window.missing_letters import notice_of_missing_letters
from frontends.window.room import RoomWindow


def check_screen(display: int) -> None:
    """Refuses a display that does not exist. With no display at all, the console runs alone."""
    with suppress(NoDisplay):
        check_display(display)


def begin_show(
    setup: Setup,
    contestants: Sequence[str],
    seed: int | None,
    folder: Path | None,
    plan: Plan,
    quiz: Quiz,
    frontend: str,
) -> None:
    check_screen(plan.display)
    runner = Runner.begin(setup, contestants, seed, folder, plan)
    runner.notice = joined(*things_to_check(quiz, with_answers=False)) or None
    run_show(runner, frontend)


def run_show(
    runner: Runner,
    frontend: str,
    display: int | None = None,
    full_screen: bool = False,
    bind: str | None = None,
    port: int | None = None,
) -> None:
    """Runs a show until the host quits. `frontend` names the one that the console is on.

    The room's screen and the phones' address are as the show has them, unless others are given.
    """
    use_language_for(runner.snapshot.state.game.header.rules)
    plan, displays, pacer = runner.plan, count_displays(), Pacer(runner)
    if display is None and not full_screen:
        display, full_screen = plan.display, plan.full_screen
    # A projector that mirrors the laptop looks like one display, and the room sees all of it.
    is_one_screen = plan.one_screen or displays == 1
    is_in_windows = frontend == "window" or (plan.one_screen and frontend != "plain")
    if (display or 0) >= displays and not (is_one_screen and is_in_windows):
        full_screen = False  # or it would cover the console
    host, failure = Host(runner, pacer), None
    host.has_private_console, host.prepares_debrief = displays > 1, True
    try:
        with ExitStack() as at_the_end:
            if plan.phones:
                from frontends.phones.server import PhoneServer

                host.server = at_the_end.enter_context(PhoneServer(runner, pacer, bind, port))
            is_under_way = host.room.step is not Step.LOBBY and not host.room.is_over
            if plan.runs_itself and is_under_way:  # it was resumed, perhaps on another day
                host.play(SetPause(frontend != "plain"))
            at_the_end.enter_context(pacer.running())
            app = RoomApplication(host, has_host_keys=is_one_screen)
            room = RoomWindow(app, display=display or 0, full_screen=full_screen)
            at_the_end.callback(room.close)
            _run_screens(host, room, frontend, is_in_windows)
    finally:
        try:
            failure = _report_results(host)
        finally:
            runner.close()
        command = command_line("resume", runner.path)
        print_message(_("The show is saved. To go on with it: {command}", command=command))
    if failure:
        raise failure


def _run_screens(host: Host, room: RoomWindow, frontend: str, is_in_windows: bool) -> None:
    def open_window() -> None:
        try:
            room.open()
        except NoDisplay:
            message = _("There is no display for the audience, so the console runs alone.")
            raise BadRequest(message) from None

    def new_console(notice: str = "") -> Application:
        console = Application()
        console.open(ConsoleScreen(console, host))
        console.alert = notice or None
        return console

    def step_window() -> bool:
        room.step()
        return room.navigator.has_quit

    host.open_window, host.is_window_open = open_window, lambda: room.is_open
    try:
        open_window()
        about_window = notice_of_missing_letters(host.table)
    except BadRequest as error:
        about_window = str(error)
    notice = joined(host.runner.notice, about_window, host.fault)
    if room.is_open and is_in_windows:
        from frontends.window.console import ShowWindows

        if room.navigator.has_host_keys:
            windows = ShowWindows(room, new_console)
            host.open_console, room.navigator.alert = windows.open_console, notice or None
        else:
            windows = ShowWindows(room, lambda: new_console(notice))
            windows.open_console()
        windows.run()
    elif frontend == "plain" or not can_show(host.table):
        if notice:
            print_message(notice)
        PlainConsole(host, Application(), step_window).run()
    else:
        from frontends.terminal.app import run_terminal

        run_terminal(new_console(notice), alongside=step_window)


def _report_results(host: Host) -> BadFile | None:
    """Prints the results, and returns the last failure to save, if there was one."""
    host.update()
    host.debrief_work.stop()
    outcomes = [host.runner.save_logs(), *host.save_lists(Debrief())]
    if has_debrief(host.show):  # the lists are safe by now, even if this is interrupted
        with progress(_("Working it out…")) as on_progress:
            outcomes[1:] = host.save_lists(whole_debrief(host.show, on_progress))
    print_sections(winners(host))
    failure = next((one for one in reversed(outcomes) if isinstance(one, BadFile)), None)
    for outcome in outcomes:
        if outcome and outcome is not failure:
            print_message(str(outcome))
    return failure
