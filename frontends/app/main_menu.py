"""The main menu. What is under it is imported only once it is chosen, so a game starts quickly."""

from functools import partial

from engine.words.translation import N_, _
from frontends.app.application import Application
from frontends.app.menus import games
from frontends.scene.toolkit.menu import Menu
from frontends.scene.toolkit.screen import Button


def at_main_menu(*, animates: bool = False) -> Application:
    app = Application(animates=animates)

    def items() -> list[Button]:
        return [
            Button(label, _(label), partial(choose, app), key, _(detail))
            for key, label, detail, choose in _ITEMS
        ]

    app.open(Menu(app, "Dealhouse", items))
    return app


def _resume(app: Application) -> None:
    from frontends.app.menus.saved_games import resume

    resume(app)


def _replay(app: Application) -> None:
    from frontends.app.menus.saved_games import replay

    replay(app)


def _record(app: Application) -> None:
    from frontends.app.menus.saved_games import record

    record(app)


def _bots_and_odds(app: Application) -> None:
    from frontends.app.menus.bots import bots_and_odds

    bots_and_odds(app)


def _host_a_show(app: Application) -> None:
    from frontends.app.menus.hosting import host_a_show

    host_a_show(app)


def _your_editions(app: Application) -> None:
    from frontends.app.menus.editor import your_editions

    your_editions(app)


def _settings(app: Application) -> None:
    from frontends.app.menus.settings import settings

    settings(app)


_ITEMS = (
    ("d", N_("Daily game"), N_("Today's cases, the same for everyone"), games.daily_game),
    ("n", N_("New game"), N_("Deal or No Deal: pick an edition"), games.editions),
    ("c", N_("Card games"), N_("And any other game that is installed"), games.other_games),
    ("r", N_("Resume"), N_("Go on with an unfinished game"), _resume),
    ("p", N_("Replay"), N_("Watch a saved game"), _replay),
    ("y", N_("Your record"), N_("What you have won, and how well you decide"), _record),
    ("b", N_("Bots and odds"), N_("Watch a bot, run a tournament, simulate cards"), _bots_and_odds),
    ("h", N_("Host a show"), N_("For a class, a party or a fundraiser"), _host_a_show),
    ("e", N_("Your editions"), N_("Make a board with your own prizes"), _your_editions),
    ("s", N_("Settings"), N_("Language, your taste for risk, sound"), _settings),
    ("?", N_("How to play"), N_("The rules and the keys"), games.how_to_play),
)
