"""Finding the frontend that was asked for, and handing a game to it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine.core.table import Table
from engine.errors import BadRequest, BrokenPlugin, DealhouseError
from engine.plugins.entry_points import is_ours
from engine.plugins.error_location import describe_error, in_package
from engine.plugins.loading import entry_called, load_entry
from engine.store.logs.live_games import LiveGame
from engine.store.scripts import read_script
from frontends.printing.saved_game import how_to_reopen
from frontends.printing.text import print_message
from frontends.services.languages import use_language_for
from frontends.services.session import ReadOnlySession, SavedSession, Session, WatchedBot

if TYPE_CHECKING:
    from engine.quiz.files import Quiz
    from frontends.services.application import Application

PLAIN, TERMINAL, WINDOW = "plain", "terminal", "window"

StartGame = Callable[[], tuple[LiveGame, WatchedBot | None]]


class Frontend:
    """A frontend, installed or named as `FILE.py:NAME`. It has `play` and `replay`."""

    def __init__(self, name: str) -> None:
        if script := read_script(name, "frontend"):
            self._code: Any = script.load(is_called=False)
            self.name, self.is_ours, self._module = name, False, script.module_name
        else:
            entry = entry_called(name.lower(), "frontend", ["FILE.py:NAME"])
            self._code = load_entry(entry)
            self.name, self.is_ours, self._module = entry.name, is_ours(entry), entry.module
        if isinstance(self._code, type):
            self._code = self._guarded(self._code)
        if missing := [need for need in ("play", "replay") if not hasattr(self._code, need)]:
            raise BrokenPlugin(self.name, f"it lacks {missing[0]}(session)")
        if hasattr(self._code, "check"):
            self._guarded(self._code.check)  # so that no game is begun that cannot be shown

    @classmethod
    def chosen(
        cls, name: str | None = None, plain: bool = False, window: bool = False
    ) -> "Frontend":
        names = {name.strip()} if name and name.strip() else set()
        if plain:
            names.add(PLAIN)
        if window:
            names.add(WINDOW)
        if len(set(map(str.lower, names))) > 1:
            raise BadRequest("Give only one of --plain, --window and --frontend.")
        return cls(names.pop() if names else TERMINAL)

    def or_plain(self, table: Table | None = None) -> "Frontend":
        """This frontend, or plain mode where a full screen has no terminal or too small a one."""
        fits = self.name != TERMINAL or self._code.can_show(table)
        return self if fits else Frontend(PLAIN)

    def open_menu(self) -> None:
        self._run_any_show(self._code.menu())

    def play(self, game: LiveGame, bot: WatchedBot | None = None) -> None:
        use_language_for(game.table.header.rules)
        with game.table as table:
            if self.is_ours:
                self._run_any_show(self.or_plain(table)._code.play(SavedSession(game, bot)))
                return
            try:
                while bot and table.turn:
                    table.play(bot()[0])
                self._hand_over(self._code.replay if bot else self._code.play, game, Session)
            finally:
                print_message(how_to_reopen(table, game.path))

    def replay(self, game: LiveGame) -> None:
        use_language_for(game.table.header.rules)
        if self.is_ours:
            self._run_any_show(self.or_plain(game.table)._code.replay(SavedSession(game)))
        else:
            self._hand_over(self._code.replay, game, ReadOnlySession)

    def practise(self, title: str, quiz: "Quiz", start_game: StartGame | None = None) -> None:
        """Runs a practice.

        `start_game` is for a game that follows the quiz, if the person goes on to it.
        """
        from frontends.plain.practice import practise
        from frontends.services.practice import open_practice  # a game starts without these

        def begin(app: "Application") -> None:
            open_practice(app, title, quiz, start_game and (lambda: app.open_game(*start_game())))

        if not self.is_ours:
            raise BadRequest("A quiz is practised in the terminal, the window or plain mode.")
        if (frontend := self.or_plain()).name != PLAIN:
            self._run_any_show(frontend._code.menu(begin))
        elif practise(quiz, has_game=start_game is not None) and start_game:
            frontend.play(*start_game())

    def _run_any_show(self, show: Any) -> None:
        """Runs the show, if one was begun from the menu of a full screen."""
        if show:
            from frontends.cli.hosting import run_show

            run_show(show, self.name)

    def _hand_over(
        self, function: Callable[[Session], object], game: LiveGame, kind: type[Session]
    ) -> None:
        """Gives a game to the frontend.

        Outside code gets a session that shows only what the player may know.
        """
        if game.notice:
            print_message(game.notice)
        self._guarded(function, kind(game.table))

    def _guarded(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except (DealhouseError, BrokenPipeError):
            raise
        except Exception as error:  # someone else's code can fail in any way
            raise BrokenPlugin(
                self.name, describe_error(error, in_package(self._module))
            ) from error
