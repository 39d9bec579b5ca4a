"""Running a live show on a console and a window."""

from contextlib import suppress

from engine.errors import BadRequest
from engine.hosting.live_show import LiveShow
from engine.words.text import joined
from engine.words.translation import _
from frontends.app.application import Application
from frontends.app.languages import use_language_for
from frontends.plain.host_console import PlainConsole
from frontends.reports.printing import print_message, print_sections
from frontends.reports.saved_game import resume_command
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.host import Host
from frontends.scene.hosting.result_lists import save_result_lists
from frontends.scene.hosting.scoreboard import winners
from frontends.terminal.frontend import can_show
from frontends.window.audience import AudienceWindow
from frontends.window.display import NoDisplay, check_display, count_displays
from frontends.window.missing_letters import notice_of_missing_letters


def check_screen(display: int) -> None:
    """With no display at all, the console runs alone."""
    with suppress(NoDisplay):
        check_display(display)


def run_show(
    show: LiveShow, frontend: str, display: int | None = None, full_screen: bool = False
) -> None:
    """`frontend` is the name of the one that the console is on.

    The room's screen is as the show's plan has it, unless `display` or `full_screen` is given.
    """
    use_language_for(show.table.header.rules)
    console, plan = Application(), show.plan
    if display is None and not full_screen:
        display, full_screen = plan.display, plan.full_screen
    has_its_screen = (display or 0) < count_displays()  # or it would cover the console
    room = AudienceWindow(show, display=display or 0, full_screen=full_screen and has_its_screen)

    def open_window() -> None:
        try:
            room.open()
        except NoDisplay:
            message = _("There is no display for the audience, so the console runs alone.")
            raise BadRequest(message) from None

    host = Host(show, console, open_window)
    host.is_window_open = lambda: room.is_open
    try:
        console.attempt(open_window)
        has_window = console.alert is None
        notice = joined(show.notice, console.alert or notice_of_missing_letters(show.table))
        console.open(ConsoleScreen(console, host))
        console.alert = notice or None
        if has_window and (plan.one_screen or frontend == "window"):
            from frontends.window.console import run_windows

            room.navigator.alert = console.alert if plan.one_screen else None
            run_windows(room, None if plan.one_screen else console)
        elif frontend == "plain" or not can_show(show.table):
            if notice:
                print_message(notice)
            PlainConsole(host, room.step).run()
        else:
            from frontends.terminal.app import run_terminal

            run_terminal(console, alongside=room.step)
    finally:
        host.stop()
        room.close()
        try:
            _report_results(host)
        finally:
            show.close()
        command = resume_command(show.table, show.log_path)
        print_message(_("The show is saved. To go on with it: {command}", command=command))


def _report_results(host: Host) -> None:
    show = host.show
    if failure := show.save_logs():
        print_message(str(failure))
    won = winners(show.room_view, host.presenter)
    if won.rows:
        print_sections([won])
    for sentence in save_result_lists(show):
        print_message(sentence)
