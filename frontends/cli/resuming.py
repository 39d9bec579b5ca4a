"""Going on with a saved game or a saved show."""

from pathlib import Path

from engine.errors import BadRequest
from engine.hosting.saved_shows import show_file_of
from engine.store.home import SHOW_SUFFIX
from engine.store.logs import live_games
from engine.store.logs.reader import read_log
from engine.words.translation import _
from frontends.cli.frontend import Frontend
from frontends.printing.saved_game import banker_needed


def resume_game(
    path: Path,
    frontend: Frontend,
    banker: str | None = None,
    display: int | None = None,
    full_screen: bool = False,
    bind: str | None = None,
    port: int | None = None,
) -> None:
    if len(shows := list(path.glob(f"*{SHOW_SUFFIX}"))) == 1:  # it is a show's own folder
        path = shows[0]
    if show_file_of(path) is None:
        try:
            game = live_games.resume(path, banker)
        except live_games.BankerNeeded as error:
            raise banker_needed(error, read_log(path).table, path) from None
        frontend.play(game)
        return
    if banker or not frontend.is_ours:
        raise BadRequest(_("This is a hosted show, which needs its own console and its host."))

    from engine.hosting.runner import Runner
    from frontends.cli.hosting import check_screen, run_show

    check_screen(display or 0)
    run_show(Runner.resume(path), frontend.name, display, full_screen, bind, port)
