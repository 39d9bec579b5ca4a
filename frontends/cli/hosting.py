"""Running a live show on a console and a window."""

from contextlib import suppress

from engine.errors import BadFile, BadRequest
from engine.hosting.show import LiveShow
from engine.hosting.show_file import mark_rows
from engine.store.sheets.writer import write_rows
from engine.words.text import joined
from engine.words.translation import _
from frontends.app.application import Application
from frontends.app.languages import use_language_for
from frontends.plain.host_console import PlainConsole
from frontends.reports.printing import print_message, print_sections
from frontends.reports.saved_game import resume_command
from frontends.scene.hosting.actions import HostActions
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.scoreboard import winners
from frontends.terminal.frontend import can_show
from frontends.window.audience import AudienceWindow
from frontends.window.display import NoDisplay, check_display, count_displays
from frontends.window.missing_letters import notice_of_missing_letters


def check_screen(display: int) -> None:
    """With no display at all, the console runs alone."""
    with suppress(NoDisplay):
        check_display(display)


def run_show(show: LiveShow, frontend: str) -> None:
    """`frontend` is the name of the one that the console is on."""
    use_language_for(show.table.header.rules)
    console, plan = Application(), show.plan
    actions = HostActions(show, console)
    has_its_screen = plan.display < count_displays()  # or it would cover the console
    room = AudienceWindow(
        show, display=plan.display, full_screen=plan.full_screen and has_its_screen
    )

    def open_window() -> None:
        try:
            room.open()
        except NoDisplay:
            message = _("There is no display for the audience, so the console runs alone.")
            raise BadRequest(message) from None

    try:
        console.attempt(open_window)
        has_window = console.alert is None
        notice = joined(show.game.notice, console.alert or notice_of_missing_letters(show.table))
        console.open(ConsoleScreen(console, actions, open_window))
        console.alert = notice or None
        if has_window and (plan.one_screen or frontend == "window"):
            from frontends.window.console import run_windows

            room.navigator.alert = console.alert if plan.one_screen else None
            run_windows(room, None if plan.one_screen else console)
        elif frontend == "plain" or not can_show(show.table):
            if notice:
                print_message(notice)
            PlainConsole(actions, open_window, room.step).run()
        else:
            from frontends.terminal.app import run_terminal

            run_terminal(console, alongside=room.step)
    finally:
        actions.stop()
        room.close()
        show.table.close()
        _report_results(show)
        command = resume_command(show.table, show.game.path)
        print_message(_("The show is saved. To go on with it: {command}", command=command))


def _report_results(show: LiveShow) -> None:
    won = winners(show)
    print_sections([won] * bool(won.rows))
    tables = {
        "winners": [{"name": name, "prize": prize} for name, prize in won.rows],
        "marks": mark_rows(show.file),
    }
    for name, rows in tables.items():
        path = show.file.path.with_name(f"{show.file.path.stem}-{name}.csv")
        try:
            if rows:
                write_rows(path, rows)  # type: ignore[arg-type]
                print_message(_("Saved as a spreadsheet: {path}", path=path))
        except BadFile as error:
            print_message(str(error))
