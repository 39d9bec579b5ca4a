"""Writing quiz files, and what is read from them as plain values."""

from openpyxl import Workbook

from engine.quiz.files import read_quiz


def workbook(*rows):
    """A cell may be a pair of its value and its format."""
    book = Workbook()
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row, 1):
            value, form = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(number, column, value).number_format = form
    return book


def saved(folder, content, name=None):
    """In a text, ` / ` is a new line."""
    if isinstance(content, Workbook):
        content.save(path := folder / (name or "quiz.xlsx"))
    else:
        path = folder / (name or "quiz.csv")
        path.write_text(content.replace(" / ", "\n"), encoding="utf-8")
    return path


def understood(folder, content, answers=None):
    """The text, choices and answers of each question, and the warnings."""
    quiz = read_quiz(saved(folder, content), answers)
    questions = [(one.text, list(one.choices), list(one.answers)) for one in quiz.questions]
    return questions, list(quiz.warnings)


def kahoot(*questions):
    headings = [
        None,
        "Question - max 120 characters",
        *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ]
    notes = [[], [None, "Quiz template"], [None, "Add questions, and the correct answers."]]
    rows = [[number, *row] for number, row in enumerate([*questions, [], []], 1)]
    return workbook(*notes, [], [], [], [], headings, *rows)
