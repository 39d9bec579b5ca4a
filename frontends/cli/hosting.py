"""Running a live show on a console and a window."""

from contextlib import suppress

from engine.errors import BadRequest
from engine.hosting.show import LiveShow
from engine.words.text import joined
from engine.words.translation import _
from frontends.app.application import Application
from frontends.plain.host_console import PlainConsole
from frontends.reports.printing import print_message
from frontends.reports.saved_game import resume_command
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.console import ConsoleScreen
from frontends.terminal.frontend import can_show
from frontends.window.audience import AudienceWindow
from frontends.window.display import NoDisplay, check_display
from frontends.window.missing_letters import notice_of_missing_letters


def check_screen(display: int) -> None:
    """With no display at all, the console runs alone."""
    with suppress(NoDisplay):
        check_display(display)


def run_show(show: LiveShow, *, plain: bool, display: int = 0, full_screen: bool = False) -> None:
    console, notice = Application(), show.game.notice
    actions = HostActions(show, console)
    room = AudienceWindow(show, display=display, full_screen=full_screen)

    def open_window() -> None:
        try:
            room.open()
        except NoDisplay:
            message = _("There is no display for the audience, so the console runs alone.")
            raise BadRequest(message) from None

    try:
        console.attempt(open_window)
        notice = joined(notice, console.alert or notice_of_missing_letters(show.table))
        if plain or not can_show(show.table):
            if notice:
                print_message(notice)
            PlainConsole(actions, open_window, room.step).run()
        else:
            from frontends.terminal.app import run_terminal

            console.open(ConsoleScreen(console, actions, open_window))
            console.alert = notice or None
            run_terminal(console, alongside=room.step)
    finally:
        actions.stop()
        room.close()
        show.table.close()
        command = resume_command(show.table, show.game.path)
        print_message(_("The show is saved. To go on with it: {command}", command=command))
