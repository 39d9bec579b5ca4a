from pathlib import Path
from typing import Any

import click

from engine.errors import BadRequest
from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import find_setup
from frontends.cli import options, room_flags


@click.command(
    "host",
    epilog=options.example(
        "host party.toml --contestant Ana --contestant Ben --display 2",
        "host class.toml --questions quiz.csv --team Red --team Blue",
        "host classic --phones --auto --prizes prizes.csv",
    ),
)
@click.argument("game")
@click.option(
    "--contestant",
    "contestants",
    metavar="NAME",
    multiple=True,
    help="Give it once for each, in order.",
)
@room_flags.teams
@click.option("--game-each", is_flag=True, help="Teams play a game each, and do not take turns.")
@click.option(
    "--questions",
    metavar="FILE",
    type=options.PATH,
    help="A quiz from Kahoot, Blooket or your own sheet. A right answer earns each pick.",
)
@options.answers
@room_flags.shuffle
@click.option(
    "--wrong",
    type=click.Choice(["pass", "dealer"], case_sensitive=False),
    default="pass",
    help="After a wrong answer the turn passes (the default), or the dealer picks.",
)
@click.option(
    "--show-mean", "shows_mean", is_flag=True, help="Show the room the mean with each offer."
)
@click.option("--phones", is_flag=True, help="Everybody plays, each on their own phone.")
@click.option("--auto", is_flag=True, help="With --phones, run at the program's own pace.")
@room_flags.on_phones
@options.display
@options.full_screen
@click.option(
    "--one-screen", is_flag=True, help="Run the show from the room's window, with no console."
)
@room_flags.logs
@options.seed
@options.plain
@click.option("--window", is_flag=True, help="Put the console in a second window.")
@options.language
def command(
    game: str,
    contestants: tuple[str, ...],
    questions: Path | None,
    answers: Any,
    phones: bool,
    auto: bool,
    roster: Path | None,
    prizes: Path | None,
    games: int | None,
    timer: int | None,
    pause: float | None,
    port: int | None,
    bind: str | None,
    display: int | None,
    logs: Path | None,
    seed: int | None,
    plain: bool,
    window: bool,
    **settings: Any,
) -> None:
    """Run a live show, with you as the banker.

    The window is for the audience, and this terminal is your private console. GAME is an edition's
    name or file.
    """
    from engine.hosting.plans import USUAL_PAUSE, new_phones
    from engine.quiz.files import Quiz, read_quiz
    from engine.show.plan import Plan
    from frontends.cli.frontend import Frontend
    from frontends.cli.hosting import begin_show

    setup, frontend = find_setup(game), Frontend.chosen(None, plain, window)
    edition_of(setup.rules)
    if settings["game_each"] and not settings["teams"]:
        raise BadRequest("--game-each needs --team.")
    if not phones and (port, bind, timer) != (None, None, None):
        raise BadRequest("--port, --bind and --timer need --phones.")
    if not phones and (auto or roster or prizes or games):
        raise BadRequest("--auto, --roster, --prizes and --games need --phones.")
    if pause is not None and not auto:
        raise BadRequest("--pause needs --auto.")
    if auto:
        pause, games = USUAL_PAUSE if pause is None else pause, games or 1
    if phones:
        settings["phones"] = new_phones(room_flags.checked_bind(bind), port, timer, pause)
    quiz = read_quiz(questions, answers) if questions else Quiz(())
    title = questions.stem if questions else ""
    plan = Plan(
        title, questions=quiz.questions, display=(display or 1) - 1, games=games, **settings
    )
    plan = room_flags.with_lists(plan, roster, prizes)
    begin_show(setup, contestants, seed, logs, plan, quiz, frontend.name)
