"""Writing questions as a sheet that is read back as the same quiz, and that a teacher can edit."""

from collections.abc import Sequence
from pathlib import Path

from engine.quiz.question import LETTERS, Question
from engine.store.files import write_bytes
from engine.store.sheets.writer import write_rows


def write_quiz(path: Path, questions: Sequence[Question]) -> None:
    """Writes a quiz as a sheet, and saves each picture beside it."""
    write_rows(path, [_row(question, _save_picture(path, question)) for question in questions])


def _row(question: Question, picture: str) -> dict[str, object]:
    """One question in the layout of Quizizz's template, where an answer is the number of a choice.

    So a key such as 2 is never ambiguous. A typed question has its answers in place of choices.
    """
    options = (*(question.choices or question.answers), *[""] * len(LETTERS))
    if len(question.answers) > len(LETTERS):
        options = ("; ".join(question.answers), *[""] * len(LETTERS))
    return {
        "Question Text": question.text,
        "Question Type": question.kind.value,
        **{f"Option {place + 1}": options[place] for place in range(len(LETTERS))},
        "Correct Answer": ",".join(str(place + 1) for place in question.right_choices),
        "Time in seconds": "",
        "Tolerance": question.tolerance,
        "Picture": picture,
        "Explanation": question.explanation,
        "Topic": question.topic,
    }


def _save_picture(quiz: Path, question: Question) -> str:
    """Saves a question's picture, if it has one, and returns the name of its file."""
    if (picture := question.picture) is None:
        return ""
    path = quiz.with_name(f"picture-{picture.name}.{picture.format}")
    write_bytes(path, picture.data)
    return path.name
