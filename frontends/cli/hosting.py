"""Running a live show on a console and a window."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from engine.errors import BadFile, BadRequest
from engine.hosting.live_show import LiveShow
from engine.words.text import joined
from engine.words.translation import _
from frontends.app.application import Application
from frontends.app.audience import AudienceApplication
from frontends.app.languages import use_language_for
from frontends.plain.host_console import PlainConsole
from frontends.reports.printing import print_message, print_sections
from frontends.reports.saved_game import resume_command
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.host import Host
from frontends.terminal.frontend import can_show
from frontends.window.audience import AudienceWindow
from frontends.window.display import NoDisplay, check_display, count_displays
from frontends.window.missing_letters import notice_of_missing_letters


class _Parts(NamedTuple):
    """What differs between an ordinary show and one on phones."""

    host: Host
    room: AudienceApplication
    console_screen: type[ConsoleScreen]
    plain_console: Callable[[Any, Callable[[], None]], PlainConsole]
    notice: str = ""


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
    parts: _Parts | None = None
    failure = None
    try:
        with ExitStack() as at_the_end:
            if plan.phones:
                parts = _parts_with_phones(show, console, at_the_end)
            else:
                parts = _Parts(
                    Host(show, console), AudienceApplication(show), ConsoleScreen, PlainConsole
                )
            room = AudienceWindow(
                parts.room, display=display or 0, full_screen=full_screen and has_its_screen
            )
            at_the_end.callback(room.close)
            at_the_end.callback(parts.host.stop)
            _run_screens(parts, console, room, frontend)
    finally:
        try:
            if parts:
                failure = _report_results(parts.host)
        finally:
            show.close()
        command = resume_command(show.table, show.log_path)
        print_message(_("The show is saved. To go on with it: {command}", command=command))
    if failure:
        raise failure


def _parts_with_phones(show: LiveShow, console: Application, at_the_end: ExitStack) -> _Parts:
    from frontends.app.crowds_room import CrowdsRoom
    from frontends.phones.server import PhoneServer
    from frontends.plain.crowds_console import CrowdsPlainConsole
    from frontends.scene.phones.host import CrowdsHost
    from frontends.scene.phones.screens import CrowdsConsole

    server = at_the_end.enter_context(PhoneServer(show))
    host, room = CrowdsHost(show, console, server), CrowdsRoom(show, server)
    return _Parts(host, room, CrowdsConsole, CrowdsPlainConsole, server.notice)


def _run_screens(parts: _Parts, console: Application, room: AudienceWindow, frontend: str) -> None:
    host, show = parts.host, parts.host.show

    def open_window() -> None:
        try:
            room.open()
        except NoDisplay:
            message = _("There is no display for the audience, so the console runs alone.")
            raise BadRequest(message) from None

    host.open_window, host.is_window_open = open_window, lambda: room.is_open
    console.attempt(open_window)
    has_window, one_screen = console.alert is None, show.plan.one_screen
    notice = joined(
        show.notice, parts.notice, console.alert or notice_of_missing_letters(show.table)
    )
    console.open(parts.console_screen(console, host))
    console.alert = notice or None
    if has_window and (one_screen or frontend == "window"):
        from frontends.window.console import run_windows

        room.navigator.alert = console.alert if one_screen else None
        run_windows(room, None if one_screen else console)
    elif frontend == "plain" or not can_show(show.table):
        if notice:
            print_message(notice)
        parts.plain_console(host, room.step).run()
    else:
        from frontends.terminal.app import run_terminal

        run_terminal(console, alongside=room.step)


def _report_results(host: Host) -> BadFile | None:
    """Returns the last failure to save, so that the command can end with it."""
    print_sections(host.who_won_what())
    outcomes = [*filter(None, (host.show.save_logs(), *host.save_lists()))]
    failure = next((one for one in reversed(outcomes) if isinstance(one, BadFile)), None)
    for outcome in outcomes:
        if outcome is not failure:
            print_message(str(outcome))
    return failure
