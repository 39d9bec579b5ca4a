from pathlib import Path
from typing import Any

import click

from engine.errors import BadRequest
from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import find_setup
from engine.words.text import joined
from frontends.cli import options


@click.command(
    "host",
    epilog=options.example(
        "host party.toml --contestant Ana --contestant Ben --display 2",
        "host class.toml --questions quiz.csv --team Red --team Blue",
        "host classic --phones --questions kahoot.xlsx",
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
@click.option("--team", "teams", metavar="NAME", multiple=True, help="Give it once for each team.")
@click.option("--game-each", is_flag=True, help="Teams play a game each, and do not take turns.")
@click.option(
    "--questions",
    metavar="FILE",
    type=options.PATH,
    help="A quiz from Kahoot, Blooket or your own sheet. A right answer earns each pick.",
)
@options.answers
@click.option(
    "--shuffle", "shuffles_questions", is_flag=True, help="Ask the questions in a random order."
)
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
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="With --phones. By default, 8420."
)
@click.option(
    "--bind",
    metavar="ADDRESS",
    help="With --phones, where to listen. By default, this computer's address on its network.",
)
@click.option(
    "--timer",
    metavar="SECONDS",
    type=click.IntRange(1, 3600),
    help="With --phones, close the answers after this long.",
)
@options.display
@options.full_screen
@click.option(
    "--one-screen", is_flag=True, help="Run the show from the room's window, with no console."
)
@click.option(
    "--logs", metavar="DIR", type=options.PATH, help="Save the show here, and not in a new folder."
)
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
    port: int | None,
    bind: str | None,
    timer: int | None,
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
    from engine.hosting.runner import Runner, new_phones
    from engine.quiz.files import Quiz, read_quiz
    from engine.show.plan import Plan
    from frontends.cli.frontend import Frontend
    from frontends.cli.hosting import check_screen, run_show
    from frontends.reports.quiz_preview import things_to_check

    setup, frontend = find_setup(game), Frontend.chosen(None, plain, window)
    edition_of(setup.rules)
    if settings["game_each"] and not settings["teams"]:
        raise BadRequest("--game-each needs --team.")
    if not phones and (port, bind, timer) != (None, None, None):
        raise BadRequest("--port, --bind and --timer need --phones.")
    if bind is not None:
        from frontends.phones.listening import checked_address

        bind = checked_address(bind)
    settings["phones"] = new_phones(bind, port, timer) if phones else None
    quiz = read_quiz(questions, answers) if questions else Quiz(())
    title = questions.stem if questions else ""
    plan = Plan(title, questions=quiz.questions, display=(display or 1) - 1, **settings)
    check_screen(plan.display)
    show = Runner.begin(setup, contestants, seed, logs, plan)
    show.notice = joined(*things_to_check(quiz, with_answers=False)) or None
    run_show(show, frontend.name)
