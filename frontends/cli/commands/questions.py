from pathlib import Path

import click

from engine.quiz.files import Reading, read_quiz
from frontends.cli import options
from frontends.reports.printing import print_json, print_sections
from frontends.reports.quiz_preview import preview_sections


@click.command(
    "questions",
    epilog=options.example("questions kahoot.xlsx", "questions sums.csv --answers text"),
)
@click.argument("file", type=options.PATH)
@options.answers
@options.as_json
@options.language
def command(file: Path, answers: Reading | None, as_json: bool) -> None:
    """Show what is understood of a quiz file.

    FILE is a sheet of your own, or a file made for Kahoot, Blooket, Quizizz, Gimkit, Quizlet or
    Moodle (Aiken).
    """
    quiz = read_quiz(file, answers)
    if as_json:
        rows = [
            {"text": question.text, "choices": question.choices, "answers": question.answers}
            for question in quiz.questions
        ]
        print_json({"questions": rows, "warnings": quiz.warnings})
    else:
        print_sections(preview_sections(quiz))
