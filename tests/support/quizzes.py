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


def quiz_of(folder, content):
    return read_quiz(saved(folder, content))


def understood(folder, content, answers=None, name=None):
    """The text, choices and answers of each question, and the warnings."""
    quiz = read_quiz(saved(folder, content, name), answers)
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


def moodle_xml(*questions):
    return '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n' + "\n".join(questions) + "\n</quiz>\n"


def moodle_question(kind, html, credits, extra="", files=""):
    """`credits` gives each answer's fraction."""
    text = f'<questiontext format="html"><text><![CDATA[{html}]]></text>{files}</questiontext>'
    answers = "".join(
        f'<answer fraction="{credit}"><text>{answer}</text></answer>'
        for answer, credit in credits.items()
    )
    return f'<question type="{kind}">{text}{extra}{answers}</question>'
