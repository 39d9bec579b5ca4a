"""The menus for watching a bot, running a tournament and simulating cards."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from engine.core.game import Command
from engine.core.header import Occupant, Setup
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import DEFAULT_GAME, find_setup, presets
from engine.words.translation import _
from frontends.menus.games import game_entries
from frontends.screens.any_game.report import ReportScreen
from frontends.screens.presenting.game_folders import presenter_class
from frontends.screens.presenting.presentation import Task
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.screens.toolkit.report import Report
from frontends.screens.toolkit.screen import Button
from frontends.services.application import Application
from frontends.services.experiments import card_drafts, tournament_drafts
from frontends.services.options_menu import options_menu
from frontends.services.session import WatchedBot


def bots_and_odds(app: Application) -> None:
    entries: list[Entry] = [
        (_("Watch a bot"), _("It gives its reason for each answer"), partial(_watch, app)),
        (_("Tournament"), _("See which bot wins the most"), partial(_tournament, app)),
        (_("Card simulator"), _("Deal a million hands"), partial(_cards, app)),
    ]
    open_menu(app, _("Bots and odds"), entries)


def _watch(app: Application) -> None:
    def watch(spec: str, setup: Setup) -> None:
        table = Table.new(setup, player=Occupant("bot", spec))
        app.open_game(live_games.start_saving(table), _built_in_bot(spec, table))

    def pick_edition(spec: str) -> None:
        open_menu(app, _("Which edition?"), game_entries(partial(watch, spec), editions=True))

    bots = presenter_class(find_setup(DEFAULT_GAME).game).bots
    entries = [(_(label), _(detail), partial(pick_edition, spec)) for spec, label, detail in bots]
    open_menu(app, _("Watch a bot"), entries)


def _built_in_bot(spec: str, table: Table) -> WatchedBot:
    """A built-in bot that is loaded only when it is first asked, as it may have a game to solve."""

    @cache
    def load() -> WatchedBot:
        from frontends.services.watched_bots import watched_bot

        return watched_bot(spec, table.setup)(table)

    def move() -> tuple[Command, str]:
        return load()()

    return move


def _tournament(app: Application) -> None:
    run = partial(_experiment, app, tournament_drafts)
    open_menu(app, _("Which edition?"), game_entries(run, editions=True))


def _cards(app: Application) -> None:
    def choose_dealer(setup: Setup) -> None:
        def simulate(chosen: dict[str, str]) -> None:
            _experiment(app, card_drafts, setup.with_options(**chosen))

        app.open(options_menu(app, setup, simulate, {}, only="decks"))

    entries = [
        (_(setup.rules.name), setup.game.describe(setup.rules), partial(choose_dealer, setup))
        for setup in presets()
        if presenter_class(setup.game).can_be_simulated
    ]
    open_menu(app, _("Card simulator"), entries)


def _experiment(
    app: Application, drafts: Callable[[Setup], Iterator[Report]], setup: Setup
) -> None:
    def actions(chosen: str | None) -> list[Button]:
        return [Button("again", _("Run again"), partial(screen.restart, task), "enter")]

    task = Task.of(drafts, setup)
    app.open(screen := ReportScreen(app, _(setup.rules.name), task, actions))
