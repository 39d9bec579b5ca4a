"""Running a live show on a console and a window."""

from engine.errors import BadRequest
from engine.store.live_show import LiveShow
from engine.text import joined
from frontends.cli.frontend import has_full_screen
from frontends.cli.host_console import PlainConsole
from frontends.cli.output import tell
from frontends.scene.hosting.console import ConsoleScreen
from frontends.scene.hosting.desk import HostDesk
from frontends.scene.screen import Navigator
from frontends.scene.summary import resume_command
from frontends.window.display import NoDisplay
from frontends.window.projector import Projector


def run_show(show: LiveShow, *, plain: bool, display: int = 0, full_screen: bool = False) -> None:
    desk, projector = HostDesk(show), Projector(show, display=display, full_screen=full_screen)

    def open_window() -> None:
        try:
            projector.open()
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
            PlainConsole(desk, open_window, projector.step).run()
        else:
            from frontends.terminal.app import run_terminal

            navigator = Navigator()
            navigator.open(ConsoleScreen(navigator, desk, open_window))
            navigator.alert = notice or None
            run_terminal(navigator, alongside=projector.step)
    finally:
        desk.stop()
        projector.close()
        show.table.close()
        tell(f"The show is saved. To go on with it: {resume_command(show.sitting.path)}")
