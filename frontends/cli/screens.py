"""Choosing a frontend, and running a game on it."""

import os
import sys
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

from engine.errors import BadRequest
from engine.game import Command
from engine.header import new_header
from engine.store import sittings
from engine.store.rule_files import DEFAULT_GAME, find_setup, presets
from engine.store.sittings import Sitting
from engine.table import Table
from engine.text import listed
from frontends.cli.output import print_sections, tell
from frontends.plain.lines import InputEnded, ask, say
from frontends.plain.play import Helpers, play_plain, replay_plain, watch_plain
from frontends.scene.help import RULES_IN_SHORT
from frontends.scene.screen import Navigator
from frontends.scene.stagings import staging_for
from frontends.scene.summary import farewell


class Frontend(Enum):
    TERMINAL = auto()
    """Full screen where that can work, and plain where it cannot."""
    PLAIN = auto()
    WINDOW = auto()

    @classmethod
    def chosen(cls, *, plain: bool = False, window: bool = False) -> "Frontend":
        """Finds out that there is no display before any game is begun."""
        if plain and window:
            raise BadRequest("Give --plain or --window, not both.")
        if window:
            from frontends.window.display import check_display

            check_display()
        return cls.WINDOW if window else cls.PLAIN if plain else cls.TERMINAL

    def is_plain(self, table: Table | None = None) -> bool:
        return self is Frontend.PLAIN or (self is Frontend.TERMINAL and not has_full_screen(table))


def show_game(
    sitting: Sitting, frontend: Frontend, bot: Callable[[], Command] | None = None
) -> None:
    with sitting.table as table:
        if frontend.is_plain(table):
            _play_plain(sitting, bot)
            return
        from frontends.scene.menus import open_game

        _run(frontend, lambda navigator: open_game(navigator, sitting, bot))


def resume_game(
    path: Path, frontend: Frontend, display: int = 0, full_screen: bool = False
) -> None:
    from engine.store.log_reader import read_log

    if read_log(path).table.header.show is None:
        show_game(sittings.resume(path), frontend)
        return
    from engine.store.live_show import LiveShow
    from frontends.cli.hosting import run_show

    run_show(
        LiveShow.resume(path),
        plain=frontend is Frontend.PLAIN,
        display=display,
        full_screen=full_screen,
    )


def show_replay(table: Table, notice: str | None, frontend: Frontend) -> None:
    if frontend.is_plain(table):
        if notice:
            tell(notice)
        replay_plain(table)
        return
    from frontends.scene.menus import open_replay

    _run(frontend, lambda navigator: open_replay(navigator, table, notice))


def show_menu(frontend: Frontend) -> None:
    if frontend.is_plain():
        _plain_menu()
    else:
        _run(frontend, lambda _: None)


def latest_log(*, unfinished: bool = False) -> Path:
    from engine.store.shelf import latest_game

    return latest_game(unfinished=unfinished, on_skip=lambda error: tell(f"Skipped {error}")).path


def has_full_screen(table: Table | None = None) -> bool:
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    if is_dumb or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    from frontends.terminal.painter import fits

    width, height = os.get_terminal_size(sys.stdout.fileno())
    if fits(width, height, *((table.game, table.view) if table else (None, None))):
        return True
    tell(f"A terminal of {width}x{height} is too small for the full screen, so this is plain mode.")
    return False


def _run(frontend: Frontend, begin: Callable[[Navigator], None]) -> None:
    from frontends.scene.menus import at_main_menu

    preferences = None
    if frontend is Frontend.WINDOW:
        from frontends.scene.preferences import Preferences

        preferences = Preferences()
    navigator = at_main_menu(preferences)
    begin(navigator)
    streams = sys.stdout, sys.stderr
    try:
        if frontend is Frontend.WINDOW:
            from frontends.window.app import Window

            Window(navigator).run()
        else:
            from frontends.terminal.app import run_terminal

            run_terminal(navigator)
    finally:
        sys.stdout, sys.stderr = streams  # a bot that never answered still has them redirected
        if sitting := navigator.last_sitting:
            if sitting.table.turn is None:
                say([*sitting.table.updates()][-1].sentence)
            say(farewell(sitting.table, sitting.path))


def _play_plain(sitting: Sitting, bot: Callable[[], Command] | None) -> None:
    if sitting.notice:
        tell(sitting.notice)
    try:
        if bot:
            watch_plain(sitting.table, bot)
        else:
            play_plain(sitting.table, _helpers(sitting.table))
    except BaseException:
        tell(farewell(sitting.table, sitting.path))
        raise
    say(farewell(sitting.table, sitting.path))


def _helpers(table: Table) -> Helpers:
    def advice() -> None:
        from frontends.scene.counsel import counsel
        from frontends.scene.tastes import Audience

        view = table.view
        if view.phase == "deciding":
            print_sections(
                *counsel(view.edition, view.prizes, view.offer, Audience.of(view.edition))
            )
        else:
            say("Ask again when there is an offer.")

    return {"advice": advice} if staging_for(table.game).is_solvable else {}


def _plain_menu() -> None:
    from engine.store.log_reader import read_log

    names = [setup.name for setup in presets()]
    question = (
        f"Type new, resume, replay, help, quit, or the name of a game: {listed(names, 'or')}."
    )
    try:
        while (answer := ask(question)) and answer.lower() not in (
            "new",
            "resume",
            "replay",
            *names,
        ):
            say(
                RULES_IN_SHORT
                if answer.lower() in ("help", "?")
                else "That is not one of the choices."
            )
    except InputEnded:
        return
    choice = (answer or "").lower()
    if choice == "resume":
        resume_game(latest_log(unfinished=True), Frontend.PLAIN)
    elif choice == "replay":
        log = read_log(latest_log())
        show_replay(log.table, log.notice, Frontend.PLAIN)
    elif choice:
        setup = find_setup(DEFAULT_GAME if choice == "new" else choice)
        show_game(sittings.begin(setup.game, new_header(setup)), Frontend.PLAIN)
