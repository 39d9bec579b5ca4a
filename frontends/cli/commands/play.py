from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from engine.core.header import Occupant
from engine.core.table import Table
from engine.errors import BadRequest
from engine.store.logs import live_games
from engine.store.logs.live_games import LiveGame
from engine.store.rules.setups import find_setup
from frontends.cli import options, taste_flags
from frontends.cli.frontend import Frontend
from frontends.services.preferences import using_taste
from frontends.services.session import WatchedBot

if TYPE_CHECKING:
    from engine.quiz.files import AnswerFormat, Quiz

_ASKING_FOR_A_GAME = ("game", "log", "banker", "counter", "twists", "decks", "ace", "purse", "bot")


@click.command(
    "play",
    epilog=options.example(
        "play",
        "play us --seed 7",
        "play party.toml --plain",
        "play runny --decks 6",
        "play --questions quiz.csv --shuffle",
    ),
)
@options.game
@options.seed
@click.option("--log", metavar="FILE", type=options.PATH, help="Save the game in this new file.")
@click.option("--name", metavar="NAME", help="The player's name, which the log keeps.")
@click.option(
    "--no-advice", is_flag=True, help="Forbid advice until the game is over. The log says so."
)
@options.banker
@options.counter
@options.twists
@click.option("--decks", metavar="N|infinite", help="In a card game: the dealer. The default is 1.")
@options.ace
@click.option(
    "--purse",
    metavar="AMOUNT",
    help="In a card game: sit down with this much, and choose your bets.",
)
@taste_flags.risk
@taste_flags.wealth
@click.option("--bot", metavar="SPEC", help="Watch a bot play, as named for `dealhouse bots`.")
@click.option(
    "--questions", metavar="FILE", type=options.PATH, help="Practise this quiz on your own."
)
@options.answers
@click.option("--shuffle", is_flag=True, help="Ask the questions in a random order.")
@options.plain
@options.window
@options.frontend
@options.language
def command(
    game: str,
    seed: int | None,
    log: Path | None,
    name: str | None,
    no_advice: bool,
    banker: str | None,
    counter: bool,
    twists: bool,
    decks: str | None,
    ace: str | None,
    purse: str | None,
    risk: float | None,
    wealth: str | None,
    bot: str | None,
    questions: Path | None,
    answers: "AnswerFormat | None",
    shuffle: bool,
    plain: bool,
    window: bool,
    frontend: str | None,
) -> None:
    """Play a game, or practise a quiz.

    GAME is a name that `dealhouse games` lists, or the path of a TOML file. The default is classic.
    Every move is saved as it is made.

    With --questions there is only the quiz, and nothing is saved. If you also give a GAME or --log,
    that game follows the quiz.
    """
    if (answers or shuffle) and not questions:
        raise BadRequest("--answers and --shuffle are for the quiz in --questions.")
    chosen = Frontend.chosen(frontend, plain, window)
    switches = options.switches(counter=counter, twists=twists)
    setup = find_setup(game, banker).with_options(decks=decks, ace=ace, purse=purse, **switches)
    currency = setup.rules.currency

    def start_game() -> tuple[LiveGame, WatchedBot | None]:
        if bot is None:
            table = Table.new(setup, seed, name=name, no_advice=no_advice)
            return live_games.start_saving(table, log), None
        from frontends.services.watched_bots import watched_bot  # only a bot needs NumPy

        at_table = watched_bot(bot, setup, taste_flags.taste_of(risk, wealth, currency))
        table = Table.new(setup, seed, Occupant("bot", bot), name=name, no_advice=no_advice)
        return live_games.start_saving(table, log), at_table(table)

    with nullcontext() if bot else using_taste(taste_flags.own_taste(risk, wealth, currency)):
        if questions is None:
            chosen.play(*start_game())
            return
        sources = map(click.get_current_context().get_parameter_source, _ASKING_FOR_A_GAME)
        has_game = ParameterSource.COMMANDLINE in sources
        quiz = _read_quiz(questions, answers, seed, shuffle=shuffle)
        chosen.practise(questions.name, quiz, start_game if has_game else None)


def _read_quiz(
    path: Path, answers: "AnswerFormat | None", seed: int | None, *, shuffle: bool
) -> "Quiz":
    from random import Random

    from attrs import evolve

    from engine.quiz.files import read_quiz  # a game starts without it

    quiz = read_quiz(path, answers)
    if not shuffle:
        return quiz
    return evolve(quiz, questions=tuple(Random(seed).sample(quiz.questions, len(quiz.questions))))
