"""The menus, and the ways into a game."""

from collections.abc import Callable
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import BadRequest
from engine.game import Command
from engine.header import Occupant, Setup, new_header
from engine.store import sittings
from engine.store.home import expand_logs, home, saved_logs
from engine.store.rule_files import presets, read_setup
from engine.store.sittings import Sitting
from engine.table import Table
from frontends.scene.help import help_page
from frontends.scene.menu import Menu, numbered
from frontends.scene.play import PlayScreen
from frontends.scene.replay import ReplayScreen
from frontends.scene.screen import Button, Navigator, Screen
from frontends.scene.summary import caption, local_start, resume_command, standing

if TYPE_CHECKING:
    from frontends.scene.preferences import Preferences

_PAGE = 30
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
    navigator = Navigator(preferences)

    def item(label: str, key: str, detail: str, screen: Callable[[Navigator], Screen]) -> Button:
        return Button(label, label, lambda: navigator.open(screen(navigator)), key, detail)

    items = [
        item("New game", "n", "Deal or No Deal: pick an edition", _editions_menu),
        item("Card games", "c", "And any other game that is installed", _other_games_menu),
        item("Resume", "r", "Go on with an unfinished game", _resume_menu),
        item("Replay", "p", "Watch a saved game", _replay_menu),
        item("Watch a bot", "b", "See how a strategy plays", _watch_menu),
        *(
            [item("Settings", "s", "Sound, motion and full screen", _settings_menu)]
            if preferences
            else []
        ),
        item("Help", "?", "The rules and the keys", help_page),
    ]
    navigator.open(Menu(navigator, "Dealhouse", lambda: items))
    return navigator


def open_game(
    navigator: Navigator, sitting: Sitting, bot: Callable[[], Command] | None = None
) -> None:
    again = partial(_start, navigator, sitting.table.setup)
    navigator.home()
    if bot is None:
        navigator.open(PlayScreen(navigator, sitting, again))
        return
    from frontends.scene.watch import WatchScreen

    navigator.open(WatchScreen(navigator, sitting, bot))


def open_file(navigator: Navigator, path: Path) -> None:
    """Start the game that a file defines, or pick up the one that it records."""
    from engine.store.log_reader import read_log

    if path.is_dir():
        navigator.open(
            _shelf_menu(
                navigator,
                path.name,
                lambda _, table: open_replay(navigator, table),
                paths=expand_logs([path]),
            )
        )
    elif path.suffix.lower() == ".toml":
        _settle(navigator, read_setup(path))
    elif (log := read_log(path)).table.turn is None:
        navigator.home()
        open_replay(navigator, log.table)
    elif log.table.header.show:
        raise BadRequest(f"This is a hosted show, which needs its console: {resume_command(path)}")
    else:
        navigator.home()
        open_game(navigator, sittings.resume(path))


def open_replay(navigator: Navigator, table: Table, notice: str | None = None) -> None:
    navigator.open(ReplayScreen(navigator, table))
    navigator.alert = notice


def _start(navigator: Navigator, setup: Setup) -> None:
    open_game(navigator, sittings.begin(setup.game, new_header(setup)))


def _editions_menu(navigator: Navigator) -> Menu:
    own = [
        (path.stem, "Your own file", partial(open_file, navigator, path))
        for path in sorted((home() / "editions").glob("*.toml"))
    ]
    items = numbered([*_entries(partial(_settle, navigator), editions=True), *own])
    return Menu(navigator, "New game", lambda: items)


def _other_games_menu(navigator: Navigator) -> Menu:
    items = numbered(_entries(partial(_settle, navigator), editions=False))
    return Menu(navigator, "Card games", lambda: items)


def _entries(
    choose: Callable[[Setup], None], *, editions: bool
) -> list[tuple[str, str, Callable[[], object]]]:
    return [
        (setup.rules.name, setup.game.describe(setup.rules), partial(choose, setup))
        for setup in presets()
        if (setup.game.name == "briefcases") == editions
    ]


def _watch_menu(navigator: Navigator) -> Menu:
    from frontends.scene.watch import built_in_bot

    def watch(spec: str, setup: Setup) -> None:
        sitting = sittings.begin(setup.game, new_header(setup, player=Occupant("bot", spec)))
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


def _settle(navigator: Navigator, setup: Setup, settled: int = 0) -> None:
    """Ask for each of the game's options in turn, and then start it."""
    options = setup.game.options(setup.rules)
    if settled == len(options):
        _start(navigator, setup)
        return
    option = options[settled]

    def choose(value: str) -> None:
        _settle(navigator, setup.with_options(**{option.name: value}), settled + 1)

    items = numbered(
        (choice.label, choice.detail, partial(choose, choice.value)) for choice in option.choices
    )
    navigator.open(Menu(navigator, option.question, lambda: items))


def _resume_menu(navigator: Navigator) -> Menu:
    def resume(path: Path, _: Table) -> None:
        open_file(navigator, path)

    return _shelf_menu(navigator, "Resume", resume, unfinished=True)


def _replay_menu(navigator: Navigator) -> Menu:
    return _shelf_menu(navigator, "Replay", lambda _, table: open_replay(navigator, table))


def _shelf_menu(
    navigator: Navigator,
    title: str,
    choose: Callable[[Path, Table], None],
    *,
    unfinished: bool = False,
    paths: list[Path] | None = None,
    skip: int = 0,
) -> Menu:
    from engine.store.shelf import readable_logs  # a new game need not wait for cattrs

    @cache
    def items() -> list[Button]:
        begun = (log for log in readable_logs(paths or saved_logs()) if log.table.is_begun)
        wanted = (log for log in begun if not unfinished or log.table.turn is not None)
        logs = list(islice(wanted, skip, skip + _PAGE + 1))
        entries: list[tuple[str, str, Callable[[], object]]] = [
            (
                caption(log.table),
                f"{local_start(log.table)}  {standing(log.table)}",
                partial(choose, log.path, log.table),
            )
            for log in logs[:_PAGE]
        ]
        if len(logs) > _PAGE:
            older = partial(
                _shelf_menu,
                navigator,
                title,
                choose,
                unfinished=unfinished,
                paths=paths,
                skip=skip + _PAGE,
            )
            entries.append(("Older games", "", lambda: navigator.open(older())))
        return numbered(entries)

    return Menu(
        navigator, title, items, f"There is no {'unfinished' if unfinished else 'saved'} game yet."
    )
