"""The main menu, and those under it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.core.header import Occupant, Setup, new_header
from engine.store.home import home
from engine.store.logs import live_games
from engine.store.rules.setups import presets
from frontends.app.application import open_file, open_game, replay_menu, resume_menu, settle
from frontends.scene.screens.help import help_page
from frontends.scene.toolkit.menu import Entry, Menu, numbered
from frontends.scene.toolkit.screen import Button, Navigator, Screen

if TYPE_CHECKING:
    from frontends.app.preferences import Preferences

_BOTS = (
    ("optimal:1", "Wise", "Best play, for a moderate taste for risk"),
    ("optimal", "Greedy", "Best play for the highest mean"),
    ("share:75", "Rule of thumb", "Deals once the offer is 75% of the mean"),
    ("random", "Coin tosser", "Deals on the toss of a coin"),
    ("never", "Stubborn", "Never deals"),
)
_SETTINGS = (
    ("muted", "Mute", "M does this anywhere"),
    ("reduced_motion", "Reduced motion", "Nothing slides, shakes or falls"),
    ("full_screen", "Full screen", "F11 does this anywhere"),
)


def at_main_menu(preferences: "Preferences | None" = None) -> Navigator:
    navigator = Navigator(preferences, open_file)

    def item(label: str, key: str, detail: str, screen: Callable[[Navigator], Screen]) -> Button:
        return Button(label, label, lambda: navigator.open(screen(navigator)), key, detail)

    items = [
        item("New game", "n", "Deal or No Deal: pick an edition", _editions_menu),
        item("Card games", "c", "And any other game that is installed", _other_games_menu),
        item("Resume", "r", "Go on with an unfinished game", resume_menu),
        item("Replay", "p", "Watch a saved game", replay_menu),
        item("Watch a bot", "b", "See how a strategy plays", _watch_menu),
    ]
    if preferences:
        items.append(item("Settings", "s", "Sound, motion and full screen", _settings_menu))
    items.append(item("Help", "?", "The rules and the keys", help_page))
    navigator.open(Menu(navigator, "Dealhouse", lambda: items))
    return navigator


def _editions_menu(navigator: Navigator) -> Menu:
    own = [
        (path.stem, "Your own file", partial(open_file, navigator, path))
        for path in sorted((home() / "editions").glob("*.toml"))
    ]
    items = numbered([*_entries(partial(settle, navigator), editions=True), *own])
    return Menu(navigator, "New game", lambda: items)


def _other_games_menu(navigator: Navigator) -> Menu:
    items = numbered(_entries(partial(settle, navigator), editions=False))
    return Menu(navigator, "Card games", lambda: items)


def _entries(choose: Callable[[Setup], None], *, editions: bool) -> list[Entry]:
    return [
        (setup.rules.name, setup.game.describe(setup.rules), partial(choose, setup))
        for setup in presets()
        if (setup.game.name == "briefcases") == editions
    ]


def _watch_menu(navigator: Navigator) -> Menu:
    from frontends.scene.screens.watch import built_in_bot

    def watch(spec: str, setup: Setup) -> None:
        sitting = live_games.begin(setup.game, new_header(setup, player=Occupant("bot", spec)))
        open_game(navigator, sitting, built_in_bot(spec, sitting.table))

    def pick_edition(spec: str) -> None:
        editions = numbered(_entries(partial(watch, spec), editions=True))
        navigator.open(Menu(navigator, "Which edition?", lambda: editions))

    bots = numbered((label, detail, partial(pick_edition, spec)) for spec, label, detail in _BOTS)
    return Menu(navigator, "Watch a bot", lambda: bots)


def _settings_menu(navigator: Navigator) -> Menu:
    preferences = navigator.preferences
    assert preferences is not None

    def items() -> list[Button]:
        return numbered(
            (
                f"{label}: {'on' if getattr(preferences, name) else 'off'}",
                detail,
                partial(preferences.toggle, name),
            )
            for name, label, detail in _SETTINGS
        )

    return Menu(navigator, "Settings", items)
