"""A quiz in a spreadsheet: questions, their answers, and perhaps choices."""

import re
from pathlib import Path
from random import Random

from engine.errors import BadFile
from engine.show.plan import LETTERS, Question
from engine.store.sheets.reader import read_sheets
from engine.store.sheets.sheet import Row, Sheet, key_of
from engine.words.text import quoted
from engine.words.translation import _

MOST_QUESTIONS, LONGEST_QUESTION, LONGEST_ANSWER = 2000, 300, 100

_QUESTION = ("question", "questions", "frage", "fragen", "vraag", "vragen", "q")
_ANSWER = (
    *("answer", "answers", "correct", "correctanswer", "rightanswer", "solution"),
    *("antwort", "richtig", "richtigeantwort", "lösung"),
    *("antwoord", "juisteantwoord", "oplossing"),
)
_CHOICE = re.compile(
    r"[a-f]|(choices?|options?|wrong|wronganswer|incorrect|auswahl|optionen|falsch|keuzes?|opties?|fout)"
    r"[a-f1-6]?|(answer|antwort|antwoord)[a-f1-6]"
)


def read_questions(path: Path) -> tuple[Question, ...]:
    def is_heading(cells: list[str]) -> bool:
        keys = set(map(key_of, cells))
        return bool(keys.intersection(_QUESTION) and keys.intersection(_ANSWER))

    if not (sheets := read_sheets(path, is_heading)):
        raise BadFile(path, _("has no columns with the headings question and answer"))
    rows = [
        (sheet, row) for sheet in sheets for row in sheet.rows if row.cells != sheet.headings.cells
    ]
    if not 0 < len(rows) <= MOST_QUESTIONS:
        raise BadFile(path, _("should have 1 to {most} questions", most=MOST_QUESTIONS))
    return tuple(_question(sheet, row) for sheet, row in rows)


def _question(sheet: Sheet, row: Row) -> Question:
    if strays := sheet.strays(row):
        cause = _("{text} has no heading above it. If a cell has a comma in it, put it in quotes")
        raise row.fault(cause.format(text=quoted(strays[0])))
    text, answer = (" ".join(row[sheet.column(*names)].split()) for names in (_QUESTION, _ANSWER))
    keys = [key_of(heading) for heading in sheet.headings.cells]
    columns = sorted(
        (n for n, key in enumerate(keys) if _CHOICE.fullmatch(key)), key=keys.__getitem__
    )
    cells = re.split("[|;\n]", row[columns[0]]) if len(columns) == 1 else [row[n] for n in columns]
    choices = [" ".join(cell.split()) for cell in cells if cell.strip()]
    if not 0 < len(text) <= LONGEST_QUESTION:
        raise row.fault(_("expected a question of 1 to {most} characters", most=LONGEST_QUESTION))
    if not all(0 < len(cell) <= LONGEST_ANSWER for cell in (answer, *choices)):
        raise row.fault(
            _("expected an answer, and any choices, of 1 to {most} characters", most=LONGEST_ANSWER)
        )
    if choices and answer.casefold() not in map(str.casefold, choices):
        if len(answer) == 1 and answer.upper() in LETTERS[: len(cells)]:
            if not (answer := " ".join(cells[LETTERS.index(answer.upper())].split())):
                raise row.fault(_("the answer is the letter of a choice that is empty"))
        else:  # the choices are only the wrong ones, so the answer's place must not give it away
            choices.insert(Random(text.encode(errors="replace")).randint(0, len(choices)), answer)
    if len(choices) > len(LETTERS):
        raise row.fault(
            _("expected at most {most} choices, the right one included", most=len(LETTERS))
        )
    return Question(text, answer, tuple(choices))
