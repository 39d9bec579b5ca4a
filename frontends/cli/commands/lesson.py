import sys
from pathlib import Path
from typing import Any

import click

from frontends.cli import options, room_flags


@click.command(
    "lesson",
    epilog=options.example(
        "lesson kahoot.xlsx", "lesson fractions.md --roster 7b.xlsx --timer 30 --shuffle"
    ),
)
@click.argument("quiz", type=options.PATH)
@options.answers
@room_flags.shuffle
@click.option(
    "--game", metavar="GAME", help="An edition to use in place of the lesson's own board."
)
@room_flags.teams
@room_flags.on_phones
@options.display
@options.full_screen
@room_flags.logs
@options.seed
@options.plain
@options.window
@options.language
def command(
    quiz: Path,
    answers: Any,
    game: str | None,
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
    """Revise with a class on phones. It runs itself.

    Pupils scan the code on the screen, and you press Enter. Each question of QUIZ is asked once,
    between the cases of a game, and each pupil keeps the part of their winnings that they got
    right. Space pauses. To check a quiz first, use `dealhouse questions`.
    """
    from attrs import evolve

    from engine.games.briefcases.edition import edition_of
    from engine.hosting.plans import USUAL_PAUSE, lesson_plan, new_phones
    from engine.quiz.files import read_quiz
    from engine.quiz.samples import classroom_edition
    from engine.store.rules.setups import find_setup
    from frontends.cli.frontend import Frontend
    from frontends.cli.hosting import begin_show
    from frontends.printing.quiz_preview import about_length
    from frontends.printing.text import print_message

    is_piped = not (sys.stdin.isatty() and sys.stdout.isatty())
    frontend = Frontend.chosen(None, plain or (is_piped and not window), window)
    setup = find_setup(game) if game else classroom_edition()
    edition_of(setup.rules)
    pause = USUAL_PAUSE if pause is None else pause
    phones = new_phones(room_flags.checked_bind(bind), port, timer, pause)
    found = read_quiz(quiz, answers)
    plan = lesson_plan(quiz.stem, found.questions, phones, games or 1)
    plan = evolve(plan, display=(display or 1) - 1, **settings)
    plan = room_flags.with_lists(plan, roster, prizes)
    print_message(about_length(plan, setup))
    begin_show(setup, (), seed, logs, plan, found, frontend.name)
