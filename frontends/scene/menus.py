"""The menus, and the ways into a game."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from pathlib import Path

from engine.game import Command
from engine.header import Setup, new_header
from engine.store import sittings
from engine.store.rule_files import presets
from engine.store.sittings import Sitting
from engine.table import Table
from frontends.scene.help import help_page
from frontends.scene.play import PlayScreen
from frontends.scene.replay import ReplayScreen
from frontends.scene.screen import Button, Navigator, Screen
from frontends.scene.summary import local_start, standing
from frontends.scene.watch import WatchScreen

_PAGE = 30


class Menu(Screen):
    def __init__(
        self, navigator: Navigator, title: str, items: Callable[[], list[Button]], empty: str = ""
    ) -> None:
        super().__init__(navigator)
        self.title = title
        self.empty = empty
        """What to say in place of an empty list."""
        self._items = items
        self.focus = next((button.id for button in items()), None)

    @property
    def is_main(self) -> bool:
        return self.navigator.screens[0] is self

    def buttons(self) -> list[Button]:
        return self._items()

    def shortcuts(self) -> list[Button]:
        return super().shortcuts()[self.is_main :]

    def in_sight(self, room: int) -> list[Button]:
        """As many items as there is room for, around the one in focus."""
        items = self.buttons()
        first = max(0, min(self._place() - room // 2, len(items) - room))
        return items[first : first + room]

    def move_focus(self, key: str) -> None:
        if items := self.buttons():
            step = 1 if key in ("down", "right", "tab") else -1
            self.focus = items[(self._place() + step) % len(items)].id

    def _place(self) -> int:
        return next((n for n, button in enumerate(self.buttons()) if button.id == self.focus), 0)


def at_main_menu() -> Navigator:
    navigator = Navigator()

    def item(label: str, key: str, detail: str, screen: Callable[[Navigator], Screen]) -> Button:
        return Button(label, label, lambda: navigator.open(screen(navigator)), key, detail)

    items = [
        item("New game", "n", "Deal or No Deal: pick an edition", _editions_menu),
        item("Card games", "c", "And any other game that is installed", _other_games_menu),
        item("Resume", "r", "Go on with an unfinished game", _resume_menu),
        item("Replay", "p", "Watch a saved game", _replay_menu),
        item("Help", "?", "The rules and the keys", help_page),
    ]
    navigator.open(Menu(navigator, "Dealhouse", lambda: items))
    return navigator


def open_game(
    navigator: Navigator, sitting: Sitting, bot: Callable[[], Command] | None = None
) -> None:
    header = sitting.table.header
    again = partial(_start, navigator, Setup(header.game, sitting.table.game, header.rules))
    navigator.home()
    navigator.open(
        WatchScreen(navigator, sitting, bot) if bot else PlayScreen(navigator, sitting, again)
    )


def open_replay(navigator: Navigator, table: Table, notice: str | None = None) -> None:
    navigator.open(ReplayScreen(navigator, table))
    navigator.alert = notice


def _start(navigator: Navigator, setup: Setup) -> None:
    open_game(navigator, sittings.begin(setup.game, new_header(setup)))


def _numbered(entries: Iterable[tuple[str, str, Callable[[], object]]]) -> list[Button]:
    return [
        Button(str(number), label, run, str(number) if number < 10 else None, detail)
        for number, (label, detail, run) in enumerate(entries, 1)
    ]


def _editions_menu(navigator: Navigator) -> Menu:
    return _games_menu(navigator, "New game", (s for s in presets() if s.game.name == "briefcases"))


def _other_games_menu(navigator: Navigator) -> Menu:
    return _games_menu(
        navigator, "Card games", (s for s in presets() if s.game.name != "briefcases")
    )


def _games_menu(navigator: Navigator, title: str, setups: Iterable[Setup]) -> Menu:
    items = _numbered(
        (setup.rules.name, setup.game.describe(setup.rules), partial(_settle, navigator, setup))
        for setup in setups
    )
    return Menu(navigator, title, lambda: items)


def _settle(navigator: Navigator, setup: Setup, settled: int = 0) -> None:
    """Ask for each of the game's options in turn, and then start it."""
    options = setup.game.options(setup.rules)
    if settled == len(options):
        _start(navigator, setup)
        return
    option = options[settled]

    def choose(value: str) -> None:
        _settle(navigator, setup.with_options(**{option.name: value}), settled + 1)

    items = _numbered(
        (choice.label, choice.detail, partial(choose, choice.value)) for choice in option.choices
    )
    navigator.open(Menu(navigator, option.question, lambda: items))


def _resume_menu(navigator: Navigator) -> Menu:
    def resume(path: Path, _: Table) -> None:
        open_game(navigator, sittings.resume(path))

    return _shelf_menu(navigator, "Resume", resume, unfinished=True)


def _replay_menu(navigator: Navigator) -> Menu:
    return _shelf_menu(navigator, "Replay", lambda _, table: open_replay(navigator, table))


def _shelf_menu(
    navigator: Navigator,
    title: str,
    choose: Callable[[Path, Table], None],
    *,
    unfinished: bool = False,
    skip: int = 0,
) -> Menu:
    from engine.store.shelf import saved_games  # a new game need not wait for cattrs

    @cache
    def items() -> list[Button]:
        begun = (log for log in saved_games() if log.table.is_begun)
        wanted = (log for log in begun if not unfinished or log.table.turn is not None)
        logs = list(islice(wanted, skip, skip + _PAGE + 1))
        entries: list[tuple[str, str, Callable[[], object]]] = [
            (
                log.table.header.rules.name,
                f"{local_start(log.table)}  {standing(log.table)}",
                partial(choose, log.path, log.table),
            )
            for log in logs[:_PAGE]
        ]
        if len(logs) > _PAGE:
            older = partial(
                _shelf_menu, navigator, title, choose, unfinished=unfinished, skip=skip + _PAGE
            )
            entries.append(("Older games", "", lambda: navigator.open(older())))
        return _numbered(entries)

    return Menu(
        navigator, title, items, f"There is no {'unfinished' if unfinished else 'saved'} game yet."
    )
