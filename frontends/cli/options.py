"""Arguments and flags that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from engine.core.dealer import MAX_SEED
from engine.words.language import ENGLISH
from frontends.services import languages

PATH = click.Path(path_type=Path, readable=False)  # the store says what is wrong with a file


def _game_names(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    from engine.store.rules.setups import presets

    names = [*(setup.name for setup in presets()), *map(str, Path().glob("*.toml"))]
    return [name for name in names if name.startswith(start)]


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
plain = click.option("--plain", is_flag=True, help="One line at a time, with no cursor movement.")
window = click.option("--window", is_flag=True, help="Open a window in place of the terminal.")
frontend = click.option(
    "--frontend", metavar="NAME", help="terminal, plain, window, a plugin's name, or FILE.py:NAME."
)
display = click.option(
    "--display",
    metavar="N",
    type=click.IntRange(1),
    help="For a show: which screen the audience sees.",
)
full_screen = click.option("--full-screen", is_flag=True, help="For a show: fill that screen.")
log = click.argument("log", type=PATH, required=False)
logs = click.argument("logs", metavar="LOG...", type=PATH, nargs=-1, required=True)
game = click.argument("game", default="classic", shell_complete=_game_names)
banker = click.option(
    "--banker",
    metavar="NAME",
    help="Another banker: share, fair, lifelike, classic, FILE.toml, a plugin, or FILE.py:NAME.",
)
formula = click.option(
    "--banker", metavar="NAME", help="Another banker: share, fair, lifelike, classic or FILE.toml."
)
counter = click.option("--counter", is_flag=True, help="Allow one counter-offer in each game.")
twists = click.option(
    "--twists", is_flag=True, help="Let the banker spring a surprise now and then."
)
ace = click.option(
    "--ace",
    type=click.Choice(["high", "low", "both"], case_sensitive=False),
    help="In a card game: whether a run may be Q-K-A (the default), A-2-3, or either.",
)
answers = click.option(
    "--answers",
    type=click.Choice(["text", "number", "letter"], case_sensitive=False),
    help="Whether the quiz gives each right answer by its text, its number or its letter.",
)
seed = click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(0, MAX_SEED),
    help="The same seed gives the same draws. By default, a fresh one.",
)


plot = click.option("--plot", metavar="FILE", type=PATH, help="Draw charts: a .png, .svg or .pdf.")


def language(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the flag `--language`. With `--json` it speaks English all the same."""

    @wraps(command)
    def in_language(*arguments: Any, language: str | None, **flags: Any) -> None:
        languages.set_flag(ENGLISH if flags.get("as_json") else language)
        command(*arguments, **flags)

    about = "en, de or nl. By default the edition's, your setting or the system's."
    return click.option("--language", metavar="CODE", help=about)(in_language)


def switches(**flags: bool) -> dict[str, str]:
    """The flags as a game's options. One that is not given is left as the edition has it."""
    return {name: "on" for name, is_given in flags.items() if is_given}


def example(*commands: str) -> str:
    """The end of a command's help."""
    heading = "Example:" if len(commands) == 1 else "Examples:"
    return "\n".join(["\b", heading, *(f"  dealhouse {command}" for command in commands)])
