"""The main menu, and those under it."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from engine.core.game import Command
from engine.core.header import Occupant, Setup
from engine.core.table import Table
from engine.store.home import home, saved_logs
from engine.store.logs import live_games
from engine.store.rules.setups import DEFAULT_GAME, find_setup, presets
from engine.words.translation import N_, _
from frontends.app.application import Application
from frontends.scene.presenting.game_folders import presenter_class
from frontends.scene.screens.help import help_page
from frontends.scene.toolkit.menu import Entry, Menu, numbered
from frontends.scene.toolkit.screen import Button, Screen

if TYPE_CHECKING:
    from frontends.app.preferences import Preferences

_SETTINGS = (
    ("muted", N_("Mute"), N_("M does this anywhere")),
    ("reduced_motion", N_("Reduced motion"), N_("Nothing slides, shakes or falls")),
    ("full_screen", N_("Full screen"), N_("F11 does this anywhere")),
)


def at_main_menu(preferences: "Preferences | None" = None) -> Application:
    app = Application(preferences)

    def item(label: str, key: str, detail: str, screen: Callable[[Application], Screen]) -> Button:
        return Button(label, _(label), lambda: app.open(screen(app)), key, detail)

    items = [
        item(N_("New game"), "n", _("Deal or No Deal: pick an edition"), _editions_menu),
        item(N_("Card games"), "c", _("And any other game that is installed"), _other_games_menu),
        item(N_("Resume"), "r", _("Go on with an unfinished game"), _resume_menu),
        item(N_("Replay"), "p", _("Watch a saved game"), _replay_menu),
        item(N_("Watch a bot"), "b", _("See how a strategy plays"), _watch_menu),
    ]
    if preferences:
        items.append(item(N_("Settings"), "s", _("Sound, motion and full screen"), _settings_menu))
    items.append(item(N_("Help"), "?", _("The rules and the keys"), _help))
    app.open(Menu(app, "Dealhouse", lambda: items))
    return app


def _editions_menu(app: Application) -> Menu:
    own = [
        (path.stem, _("Your own file"), partial(app.open_file, path))
        for path in sorted((home() / "editions").glob("*.toml"))
    ]
    items = numbered([*_entries(app.start_with_options, editions=True), *own])
    return Menu(app, _("New game"), lambda: items)


def _other_games_menu(app: Application) -> Menu:
    items = numbered(_entries(app.start_with_options, editions=False))
    return Menu(app, _("Card games"), lambda: items)


def _entries(choose: Callable[[Setup], None], *, editions: bool) -> list[Entry]:
    """The editions are the presets of the game that is played by default."""
    main_game = find_setup(DEFAULT_GAME).game
    return [
        (setup.rules.name, setup.game.describe(setup.rules), partial(choose, setup))
        for setup in presets()
        if (setup.game is main_game) == editions
    ]


def _resume_menu(app: Application) -> Menu:
    from frontends.app.saved_games_menu import resume_menu  # a new game need not wait for cattrs

    return resume_menu(app, app.open_file)


def _replay_menu(app: Application) -> Menu:
    from frontends.app.saved_games_menu import replay_menu

    return replay_menu(app, app.replay, _("Replay"), saved_logs())


def _help(app: Application) -> Screen:
    setup = find_setup(DEFAULT_GAME)
    return help_page(app, setup.game, setup.rules)


def _watch_menu(app: Application) -> Menu:
    def watch(spec: str, setup: Setup) -> None:
        table = Table.new(setup, player=Occupant("bot", spec))
        app.open_game(live_games.start_saving(table), _built_in_bot(spec, table))

    def pick_edition(spec: str) -> None:
        editions = numbered(_entries(partial(watch, spec), editions=True))
        app.open(Menu(app, _("Which edition?"), lambda: editions))

    bots = numbered(
        (_(label), _(detail), partial(pick_edition, spec))
        for spec, label, detail in presenter_class(find_setup(DEFAULT_GAME).game).bots
    )
    return Menu(app, _("Watch a bot"), lambda: bots)


def _built_in_bot(spec: str, table: Table) -> Callable[[], Command]:
    """It may have a game to solve, so it is loaded only when it is first asked."""

    @cache
    def load() -> Callable[[], Command]:
        from sims.bots.watching import typical_bot_player

        return typical_bot_player(spec, table)

    return lambda: load()()


def _settings_menu(app: Application) -> Menu:
    preferences = app.preferences
    assert preferences is not None

    def items() -> list[Button]:
        return numbered(
            (
                f"{_(label)}: {_('on') if getattr(preferences, name) else _('off')}",
                _(detail),
                partial(preferences.toggle, name),
            )
            for name, label, detail in _SETTINGS
        )

    return Menu(app, _("Settings"), items)
