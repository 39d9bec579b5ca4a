"""The stack of screens, with the ways into a game: from its rules, a file, or another game."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core.header import Setup
from engine.core.table import Table
from engine.errors import BadRequest
from engine.store.home import expand_logs
from engine.store.logs import live_games
from engine.store.logs.live_games import BankerNeeded, LiveGame
from engine.store.rules.setups import read_setup
from engine.words.text import joined
from engine.words.translation import _, pgettext
from frontends.printing.saved_game import banker_needed, how_to_reopen
from frontends.printing.text import print_line
from frontends.screens.any_game.navigator import GameNavigator, RunningTask
from frontends.screens.any_game.play import PlayScreen
from frontends.screens.any_game.replay import ReplayScreen
from frontends.screens.any_game.watch import WatchScreen
from frontends.screens.presenting.game_folders import presenter_for
from frontends.screens.presenting.presentation import Task
from frontends.screens.toolkit.menu import open_menu
from frontends.screens.toolkit.pages import Page, Section
from frontends.screens.toolkit.screen import Button, Screen
from frontends.services.languages import use_language_for
from frontends.services.options_menu import options_menu
from frontends.services.preferences import Preferences
from frontends.services.session import WatchedBot
from frontends.services.sharing import lines_to_share, print_lines_to_share
from sims.review.tastes import OwnTaste
from sims.taste import Taste

if TYPE_CHECKING:
    from engine.hosting.runner import Runner


class Application(GameNavigator):
    """The screens of a running program. Its imports are inside methods, for a quick start."""

    def __init__(self, *, animates: bool = False) -> None:
        super().__init__()
        self.preferences, self.animates = Preferences(), animates
        self.last_game: LiveGame | None = None
        self.show: Runner | None = None
        """A show that the menu has begun. It is run once the application has closed."""
        self.notice_about: Callable[[Table], str | None] = lambda table: None
        """What the frontend has to say before a game begins."""
        self._open_games: dict[Screen, LiveGame] = {}

    @property
    def has_suspense(self) -> bool:
        return self.preferences.now.suspense

    @property
    def has_remarks(self) -> bool:
        return self.preferences.now.remarks

    def start(self, setup: Setup) -> None:
        self.open_game(live_games.start_saving(Table.new(setup)))

    def start_with_options(self, setup: Setup) -> None:
        remembered = self.preferences.now.choices

        def start(chosen: dict[str, str]) -> None:
            self.start(setup.with_options(**chosen))
            others = {name: one for name, one in remembered.items() if name != setup.name}
            self.preferences.change(choices=others | {setup.name: chosen})

        if setup.game.options(setup.rules):
            self.open(options_menu(self, setup, start, remembered.get(setup.name, {})))
        else:
            self.start(setup)

    def open_game(self, game: LiveGame, bot: WatchedBot | None = None) -> None:
        self.home()
        self._open_on_top(game, bot)

    def _open_on_top(self, game: LiveGame, bot: WatchedBot | None = None) -> None:
        use_language_for(game.table.header.rules)
        if bot is None:
            self.open(PlayScreen(self, game.table))
        else:
            from frontends.services.background import in_a_thread

            self.open(WatchScreen(self, game.table, in_a_thread(bot)))
        self._open_games[self.screen] = self.last_game = game
        self.alert = joined(game.notice, self.notice_about(game.table)) or None

    def open_file(self, path: Path) -> None:
        """Start the game that a file defines, or pick up the one that it records."""
        from engine.hosting.saved_shows import show_file_of
        from engine.store.logs.reader import read_log
        from engine.store.logs.saved_games import readable_logs
        from frontends.services.saved_games_menu import replay_menu

        if path.is_dir():
            logs = partial(readable_logs, expand_logs([path]))
            self.open(replay_menu(self, self.replay, path.name, logs))
        elif path.suffix.lower() == ".toml":
            self.start_with_options(read_setup(path))
        elif show_file_of(path):
            from engine.hosting.runner import Runner

            self.host(Runner.resume(path))
        elif (table := read_log(path).table).turn is None:
            self.home()
            self.replay(table)
        else:
            self.home()
            try:
                self.open_game(live_games.resume(path))
            except BankerNeeded as error:
                raise banker_needed(error, table, path) from None

    def host(self, show: "Runner") -> None:
        self.quit()
        self.show, self.last_game = show, None

    def play_again(self, table: Table) -> None:
        header = table.header
        again = Table.new(
            table.setup, name=None if header.show else header.contestant, no_advice=header.no_advice
        )
        self.open_game(live_games.start_saving(again))

    def replay(self, table: Table, notice: str | None = None) -> None:
        self.open(ReplayScreen(self, table))
        self.alert = notice

    def what_if(self, table: Table, seq: int) -> None:
        from engine.core.fork import fork

        forked, notice = fork(table, seq, is_on_screen=True)
        self._open_on_top(live_games.start_saving(forked, notice=notice))

    def review(self, table: Table) -> None:
        from frontends.screens.any_game.report import ReportScreen

        table.check_allows_advice()

        def task() -> Task | None:
            return presenter_for(table).review(
                table.standing_updates(), table.view, self.own_taste()
            )

        def actions(chosen: str | None) -> list[Button]:
            seq = int(chosen or table.seq)
            board = partial(self.open_later, partial(ReplayScreen, self, table, seq))
            quiz = partial(self.find_taste, lambda: screen.restart(task() or first))
            return [
                Button("board", _("See the board"), board, "enter"),
                Button("what if", _("Play from here"), partial(self.what_if, table, seq), "w"),
                Button("taste", _("Risk quiz"), quiz, "t"),
            ]

        if (found := task()) is None:
            raise BadRequest(_("This game has no decisions to review."))
        first: Task = found
        self.open(screen := ReportScreen(self, _("Review"), first, actions, has_terms=True))

    def open_later(self, make: Callable[[], Screen]) -> None:
        """A button's action, which makes its screen only once the button is pressed."""
        self.open(make())

    def find_taste(self, then: Callable[[], None] = lambda: None) -> None:
        from frontends.screens.any_game.quiz import ask_quiz, result_of

        def finish(taste: Taste) -> None:
            self.preferences.change(risk=taste.risk, wealth=taste.wealth)
            open_menu(self, _("Your taste"), [(_("OK"), "", self.back)], result_of(taste))
            then()

        ask_quiz(self, finish)

    def share(self, table: Table) -> None:
        lines = lines_to_share(table)
        self.copied = "\n".join(lines)
        note = Section("", (("", _("These lines are on your clipboard. They give no case away.")),))
        result = Section(lines[0], tuple(("", line) for line in lines[1:]))
        self.open(Page(self, pgettext("daily game", "Share"), (result, note)))

    def start_task(self, task: Task, *, is_awaited: bool = True) -> RunningTask:
        from frontends.services.worker import WorkerTask

        return WorkerTask(task, is_awaited=is_awaited)

    def own_taste(self) -> OwnTaste:
        return OwnTaste(self.preferences.now.risk, self.preferences.now.wealth)

    def back(self) -> None:
        if game := self._open_games.pop(self.screen, None):
            game.table.close()
        super().back()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wraps the main loop. However that ends, it then says where the last game is saved."""
        streams, self.prepares_ahead = (sys.stdout, sys.stderr), True
        try:
            yield
        finally:
            self.quit()
            sys.stdout, sys.stderr = streams  # a bot that never answered still has them redirected
            if game := self.last_game:
                if game.table.turn is None:
                    print_line([*game.table.updates()][-1].sentence)
                print_lines_to_share(game.table)
                print_line(how_to_reopen(game.table, game.path))
