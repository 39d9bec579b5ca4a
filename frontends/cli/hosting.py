"""Running a live show on a console and a window."""

from engine.errors import BadRequest
from engine.hosting.show import LiveShow
from engine.words.text import joined
from frontends.cli.frontend import has_full_screen
from frontends.plain.host_console import PlainConsole
from frontends.reports.printing import tell
from frontends.reports.saved_game import resume_command
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.controls import HostControls
from frontends.scene.toolkit.screen import Navigator
from frontends.window.audience import AudienceWindow
from frontends.window.display import NoDisplay


def run_show(show: LiveShow, *, plain: bool, display: int = 0, full_screen: bool = False) -> None:
    desk, audience_window = (
        HostControls(show),
        AudienceWindow(show, display=display, full_screen=full_screen),
    )

    def open_window() -> None:
        try:
            audience_window.open()
        except NoDisplay:
            raise BadRequest(
                "There is no display for the audience, so the console runs alone."
            ) from None

    notices = [show.sitting.notice]
    try:
        try:
            open_window()
        except BadRequest as error:
            notices.append(str(error))
        notice = joined(*notices)
        if plain or not has_full_screen(show.table):
            if notice:
                tell(notice)
            PlainConsole(desk, open_window, audience_window.step).run()
        else:
            from frontends.terminal.app import run_terminal

            navigator = Navigator()
            navigator.open(ConsoleScreen(navigator, desk, open_window))
            navigator.alert = notice or None
            run_terminal(navigator, alongside=audience_window.step)
    finally:
        desk.stop()
        audience_window.close()
        show.table.close()
        tell(f"The show is saved. To go on with it: {resume_command(show.sitting.path)}")
