import sys
from pathlib import Path

import click

from engine.quiz.files import MAX_QUIZ_BYTES, AnswerFormat, read_quiz
from engine.quiz.question import Question
from engine.store.files import read_bytes
from frontends.cli import options
from frontends.printing.quiz_preview import preview_sections, things_to_check
from frontends.printing.text import print_json, print_sections


@click.command(
    "questions",
    epilog=options.example("questions kahoot.xlsx", "questions sums.csv --answers text"),
)
@click.argument("file", type=options.PATH)
@options.answers
@options.as_json
@options.language
def command(file: Path, answers: AnswerFormat | None, as_json: bool) -> None:
    """Show what is understood of a quiz file.

    FILE is a sheet of your own, typed text or Markdown, or what Kahoot, Blooket, Quizizz, Gimkit,
    Quizlet or Moodle gives you. With - in its place, the quiz is read from standard input.
    """
    data = read_bytes(file, MAX_QUIZ_BYTES, sys.stdin.buffer) if str(file) == "-" else None
    quiz = read_quiz(file, answers, data)
    if as_json:
        print_json({"questions": [*map(_row, quiz.questions)], "warnings": things_to_check(quiz)})
    else:
        print_sections(preview_sections(quiz))


def _row(question: Question) -> dict[str, object]:
    return {
        "text": question.text,
        "choices": question.choices,
        "answers": question.answers,
        "kind": question.kind,
        "tolerance": question.tolerance,
        "explanation": question.explanation,
        "topic": question.topic,
        "has_picture": question.picture is not None,
    }
