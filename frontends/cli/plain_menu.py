"""What `dealhouse` alone opens where there is no full screen."""

from contextlib import suppress

from engine.core.spelling import HELPS, is_one_of
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.logs.reader import read_log
from engine.store.rules.setups import DEFAULT_GAME, find_setup, presets
from engine.words.text import listed
from engine.words.translation import N_, _
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log, latest_unfinished
from frontends.cli.resuming import resume_game
from frontends.plain.lines import InputEnded, ask
from frontends.printing.text import print_line
from frontends.screens.presenting.game_folders import presenter_class


def show_plain_menu(plain: Frontend) -> None:
    choice = _ask_for_choice()
    if choice == "resume":
        resume_game(latest_unfinished(), plain)
    elif choice == "replay":
        log = read_log(latest_log())
        plain.replay(live_games.LiveGame(log.table, log.path, log.notice))
    elif choice:
        setup = find_setup(DEFAULT_GAME if choice == "new" else choice)
        plain.play(live_games.start_saving(Table.new(setup)))


def _ask_for_choice() -> str | None:
    names, usual = [setup.name for setup in presets()], find_setup(DEFAULT_GAME)
    rules_in_short = presenter_class(usual.game).help(usual.game, usual.rules)[0].rows[0][1]
    question = _(
        "Type new, resume, replay, help, quit, or the name of a game: {names}.",
        names=listed(names, "or"),
    )
    with suppress(InputEnded):
        while answer := ask(question):
            for choice in (N_("new"), N_("resume"), N_("replay"), *names):
                if is_one_of(answer, choice):
                    return choice
            print_line(
                rules_in_short
                if is_one_of(answer, *HELPS)
                else _("That is not one of the choices.")
            )
    return None
