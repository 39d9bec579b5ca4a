"""The main menu."""

from collections.abc import Callable
from importlib import import_module

from engine.words.translation import N_, _
from frontends.app.application import Application
from frontends.scene.toolkit.menu import Menu
from frontends.scene.toolkit.screen import Button

_ITEMS = (
    ("d", N_("Daily game"), N_("Today's cases, the same for everyone"), "games:daily_game"),
    ("n", N_("New game"), N_("Deal or No Deal: pick an edition"), "games:editions"),
    ("c", N_("Card games"), N_("And any other game that is installed"), "games:other_games"),
    ("r", N_("Resume"), N_("Go on with an unfinished game"), "saved_games:resume"),
    ("p", N_("Replay"), N_("Watch a saved game"), "saved_games:replay"),
    (
        "y",
        N_("Your record"),
        N_("What you have won, and how well you decide"),
        "saved_games:record",
    ),
    (
        "b",
        N_("Bots and odds"),
        N_("Watch a bot, run a tournament, simulate cards"),
        "bots:bots_and_odds",
    ),
    ("h", N_("Host a show"), N_("For a class, a party or a fundraiser"), "hosting:host_a_show"),
    ("e", N_("Your editions"), N_("Make a board with your own prizes"), "editor:your_editions"),
    ("s", N_("Settings"), N_("Language, your taste for risk, sound"), "settings:settings"),
    ("?", N_("How to play"), N_("The rules and the keys"), "games:how_to_play"),
)
"""Each names a function in `menus/`, which is imported only once it is chosen."""


def at_main_menu(*, animates: bool = False) -> Application:
    app = Application(animates=animates)

    def opening(target: str) -> Callable[[], object]:
        module, _colon, name = target.partition(":")
        return lambda: getattr(import_module(f"frontends.app.menus.{module}"), name)(app)

    def items() -> list[Button]:
        return [
            Button(label, _(label), opening(target), key, _(detail))
            for key, label, detail, target in _ITEMS
        ]

    app.open(Menu(app, "Dealhouse", items))
    return app
