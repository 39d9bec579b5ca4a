"""The ways into a game: from its rules, from a file, or from among the saved ones."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.core.game import Command
from engine.core.header import Setup, new_header
from engine.core.table import Table
from engine.errors import BadRequest
from engine.store.home import expand_logs, saved_logs
from engine.store.logs import live_games
from engine.store.logs.live_games import LiveGame
from engine.store.rules.setups import read_setup
from frontends.reports.saved_game import resume_command
from frontends.scene.screens.play import PlayScreen
from frontends.scene.screens.replay import ReplayScreen
from frontends.scene.toolkit.menu import Menu, numbered
from frontends.scene.toolkit.screen import Navigator


def open_game(
    navigator: Navigator, sitting: LiveGame, bot: Callable[[], Command] | None = None
) -> None:
    again = partial(_start, navigator, sitting.table.setup)
    navigator.home()
    if bot is None:
        navigator.open(PlayScreen(navigator, sitting, again))
        return
    from frontends.scene.screens.watch import WatchScreen

    navigator.open(WatchScreen(navigator, sitting, bot))


def open_replay(navigator: Navigator, table: Table, notice: str | None = None) -> None:
    navigator.open(ReplayScreen(navigator, table))
    navigator.alert = notice


def open_file(navigator: Navigator, path: Path) -> None:
    """Start the game that a file defines, or pick up the one that it records."""
    from engine.store.logs.reader import read_log

    if path.is_dir():
        navigator.open(replay_menu(navigator, path.name, expand_logs([path])))
    elif path.suffix.lower() == ".toml":
        settle(navigator, read_setup(path))
    elif (log := read_log(path)).table.turn is None:
        navigator.home()
        open_replay(navigator, log.table)
    elif log.table.header.show:
        raise BadRequest(f"This is a hosted show, which needs its console: {resume_command(path)}")
    else:
        navigator.home()
        open_game(navigator, live_games.resume(path))


def settle(navigator: Navigator, setup: Setup, settled: int = 0) -> None:
    """Ask for each of the game's options in turn, and then start it."""
    options = setup.game.options(setup.rules)
    if settled == len(options):
        _start(navigator, setup)
        return
    option = options[settled]

    def choose(value: str) -> None:
        settle(navigator, setup.with_options(**{option.name: value}), settled + 1)

    items = numbered(
        (choice.label, choice.detail, partial(choose, choice.value)) for choice in option.choices
    )
    navigator.open(Menu(navigator, option.question, lambda: items))


def resume_menu(navigator: Navigator) -> Menu:
    from frontends.app.saved_games_menu import shelf_menu

    return shelf_menu(
        navigator,
        "Resume",
        saved_logs(),
        lambda log: open_file(navigator, log.path),
        unfinished=True,
    )


def replay_menu(
    navigator: Navigator, title: str = "Replay", paths: list[Path] | None = None
) -> Menu:
    from frontends.app.saved_games_menu import shelf_menu  # a new game need not wait for cattrs

    return shelf_menu(
        navigator, title, paths or saved_logs(), lambda log: open_replay(navigator, log.table)
    )


def _start(navigator: Navigator, setup: Setup) -> None:
    open_game(navigator, live_games.begin(setup.game, new_header(setup)))
