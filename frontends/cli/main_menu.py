"""What `dealhouse` alone opens."""

from contextlib import suppress

from engine.core.game import HELPS
from engine.core.header import new_header
from engine.store.logs import live_games
from engine.store.logs.reader import read_log
from engine.store.rules.setups import DEFAULT_GAME, find_setup, presets
from engine.words.text import listed
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log
from frontends.cli.screens import resume_game, run_screens, show_game, show_replay
from frontends.plain.lines import InputEnded, ask, say
from frontends.scene.screens.help import RULES_IN_SHORT


def show_menu(frontend: Frontend) -> None:
    if frontend.is_plain():
        _plain_menu()
    else:
        run_screens(frontend)


def _plain_menu() -> None:
    choice = _ask_for_choice()
    if choice == "resume":
        resume_game(latest_log(unfinished=True), Frontend.PLAIN)
    elif choice == "replay":
        log = read_log(latest_log())
        show_replay(log.table, log.notice, Frontend.PLAIN)
    elif choice:
        setup = find_setup(DEFAULT_GAME if choice == "new" else choice)
        show_game(live_games.begin(setup.game, new_header(setup)), Frontend.PLAIN)


def _ask_for_choice() -> str | None:
    names = [setup.name for setup in presets()]
    question = (
        f"Type new, resume, replay, help, quit, or the name of a game: {listed(names, 'or')}."
    )
    with suppress(InputEnded):
        while answer := ask(question):
            if (choice := answer.lower()) in ("new", "resume", "replay", *names):
                return choice
            say(RULES_IN_SHORT if choice in HELPS else "That is not one of the choices.")
    return None
