"""The frontend `window`."""

from collections.abc import Callable

from frontends.menus.main_menu import at_main_menu
from frontends.services.application import Application
from frontends.services.session import SavedSession
from frontends.window.app import Window
from frontends.window.display import check_display
from frontends.window.missing_letters import notice_of_missing_letters


def check() -> None:
    check_display()


def play(session: SavedSession) -> object:
    return menu(lambda app: app.open_game(session.game, session.bot))


def replay(session: SavedSession) -> object:
    return menu(lambda app: app.replay(session.game.table, session.game.notice))


def menu(begin: Callable[[Application], None] = lambda app: None) -> object:
    """Runs the main menu, with whatever `begin` opens on top of it. Returns any show to run."""
    app = at_main_menu(animates=True)
    app.notice_about = notice_of_missing_letters
    begin(app)
    with app.running():
        Window(app).run()
    return app.show
