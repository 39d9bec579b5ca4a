"""Telling the columns of a quiz by the first words of their headings."""

import re
import unicodedata
from itertools import takewhile
from typing import NamedTuple

from engine.quiz.readers.answers import Hints
from engine.store.sheets.sheet import Sheet

_QUESTION = r"(questions?|(quiz ?)?fragen?|(quiz ?)?vraag|vragen|quiz ?question|aufgabe|opgave)"
_ANSWER = r"(answers?|ans|responses?|antwort(en)?|antwoord(en)?)"
_CHOICE = (
    r"((answer|antwort|antwoord) ?)?"
    r"(choices?|options?|opt?|alternatives?|possible answers?|auswahl|optionen|möglichkeit(en)?"
    r"|keuzes?|opties?|mogelijkhe(id|den))"
)
_RIGHT = r"(correcte?|right|richtige?|korrekte?|juiste?|goede?)"
_WRONG = r"(incorrect|wrong|distractors?|falsche?|foute?|onjuiste?|afleiders?)"
_LABEL = r"([a-j]|\d\d?)"
_ABOUT = (
    r"(#|no|nr|num|number|nummer|id|count|explanation|feedback|time|points"
    r"|erklärung|uitleg|toelichting)"
)
_NUMBERS = ("one", "two", "three", "four", "five", "six")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

_ROLES = {
    "picture": r"(\w+ ){0,2}(image|img|picture|photo|media|bild|afbeelding|plaatje|foto)s?"
    r"( (?!alt|caption|credit|description|licen[cs]e|type).*)?",
    "explanation": rf"({_ANSWER} |{_QUESTION} |general )?"
    r"(explanations?|feedback|rationale|erklärung|erläuterung|begründung|uitleg|toelichting)",
    "topic": r"topics?|category|subject|thema|kategorie|onderwerp|categorie",
    "tolerance": r"tolerance|margin( of error)?|toleranz|tolerantie|marge",
    "kind": rf"({_QUESTION} ?)?(type|typ|soort)|soort vraag|kind|art|frageart",
    "other": rf"({_QUESTION}|q) ?{_ABOUT}|.* (feedback|explanation|count)",
    "wrong": rf"{_WRONG} ?({_ANSWER}|{_CHOICE})? ?{_LABEL}?( .*)?",
    "right": rf"{_RIGHT} ?({_ANSWER}|{_CHOICE}|index|idx|letter)( .*)?"
    rf"|{_ANSWER} ?(key|index|idx|letter|number|no|nr|#|{_RIGHT})",
    "choice": rf"({_ANSWER}|{_CHOICE}) ?{_LABEL}( .*)?|{_CHOICE}|[a-h]|(a )?[1-6]",
    "answer": rf"{_ANSWER}( ?text)?|definition|definitie|meaning|back",
    "solution": rf"{_RIGHT}|solutions?|lösung(en)?|oplossing(en)?|key",
    "question": rf"{_QUESTION} ?(te[xk]st|text)?|q|term|begriff|begrip|prompt",
    "card": "word|front",
    "likely question": rf"{_QUESTION} .*",
}
"""A pattern for each role. The first that fits a heading's first words gives its role."""


class Columns(NamedTuple):
    question: int
    answers: list[int]
    """The columns of answers. There are several if they are numbered, as "Correct answer 2" is."""
    choices: list[int | None]
    """The columns of choices, in the order of their labels, with None for one that is missing."""
    are_wrong: bool
    """Whether the choices are headed as the wrong ones."""
    hints: Hints
    kind: int | None
    tolerance: int | None
    explanation: int | None
    topic: int | None
    pictures: list[int]
    unused: list[int]
    """Other columns that are headed as answers."""
    unknown: list[int]


def is_heading(cells: list[str]) -> bool:
    roles = set(_roles(cells))
    has_answer = bool(roles & {"right", "answer", "solution"})
    return has_answer and bool(roles & {"question", "likely question", "card"})


def has_true_headings(sheet: Sheet) -> bool:
    """Whether the first row really holds headings, and not a card such as "front,back"."""
    start = [*sheet.above[:4], sheet.headings]
    if len(start) > 4 and all(len(row.cells) == 2 == sum(map(bool, row.cells)) for row in start):
        return False
    if sheet.headings[0].startswith(("//", "::")):  # GIFT's comments and titles
        return False
    if not sheet.rows:
        return len(sheet.headings.cells) == 2 or 2 * count_known(sheet.headings.cells) > len(
            sheet.headings.cells
        )
    if set("".join(sheet.rows[0].cells)) <= set("-:") and not sheet.headings[0]:
        return False  # a Markdown table that was not read as questions, such as a key
    # As in "Question: Peru? | Answer: Lima", on every line.
    return not all(is_heading(row.cells) and ":" in row[0] for row in sheet.rows[:3])


def count_known(cells: list[str]) -> int:
    return sum(_role(cell) is not None for cell in cells)


def find_columns(sheet: Sheet) -> Columns:
    cells = sheet.headings.cells
    roles = _roles(cells)

    def having(*wanted: str) -> list[int]:
        return [column for role in wanted for column in range(len(cells)) if roles[column] == role]

    def first(role: str) -> int | None:
        return next(iter(having(role)), None)

    def amount_of_text(column: int) -> int:
        return sum(len(cell) for row in sheet.rows for cell in row.cells[column : column + 1])

    answers, choices = having("right", "answer", "solution"), having("choice", "wrong")
    if not choices and having("right", "solution"):  # as in Question, Answers, Correct
        listed = having("answer")
        if len(listed) > 1 or any(_words(cells[c]).endswith(("s", "en")) for c in listed):
            choices, answers = listed, having("right", "solution")
    if len(choices) == 1:  # one heading may be merged across several columns
        choices += takewhile(lambda column: not cells[column], range(choices[0] + 1, len(cells)))
        choices = choices[:1] + [column for column in choices[1:] if amount_of_text(column)]
    used = [column for column in answers if _label(cells[column]).isdigit()]
    if answers[0] not in used:
        used = answers[:1]
    labels = {_label(cells[column]): column for column in choices}
    are_wrong = bool(having("wrong"))
    in_order: list[int | None] = list(choices)
    if len(labels) == len(choices) and "" not in labels and not are_wrong:
        places = {_place(label, "0" in labels): column for label, column in labels.items()}
        if len(places) == len(choices) > 0:
            in_order = [places.get(place) for place in range(max(places) + 1)]
    questions = having("question") or having("likely question") or having("card")
    return Columns(
        question=max(questions, key=amount_of_text),
        answers=used,
        choices=in_order,
        are_wrong=are_wrong,
        hints=Hints(
            first_label=min(labels, default=""),
            counts_from_one=_is_a_vendors(cells, used[0]),
            is_index=bool(re.search("index|idx", _words(cells[used[0]]))),
            is_answer_first=all(column > used[0] for column in choices),
        ),
        kind=first("kind"),
        tolerance=first("tolerance"),
        explanation=first("explanation"),
        topic=first("topic"),
        pictures=having("picture"),
        unused=[column for column in answers if column not in used and amount_of_text(column)],
        unknown=[c for c in range(len(cells)) if roles[c] is None and amount_of_text(c)],
    )


def _is_a_vendors(cells: list[str], answer: int) -> bool:
    """Whether the headings are those of a vendor's template.

    Kahoot and Blooket write "answer(s)", and Quizizz is known by its other columns.
    """
    others = " ".join(cells).casefold()
    if "(s)" in cells[answer]:
        return bool(re.search(r"time limit|choose at least|only include|- max", others))
    return "question type" in others and "time in seconds" in others


def _roles(cells: list[str]) -> list[str | None]:
    if [_words(cell) for cell in cells if cell] == ["q", "a"]:  # "A" is no choice here
        return [{"q": "question", "a": "answer"}.get(_words(cell)) for cell in cells]
    return list(map(_role, cells))


def _role(heading: str) -> str | None:
    words = _words(heading)
    return next((role for role, form in _ROLES.items() if re.fullmatch(form, words)), None)


def _words(heading: str) -> str:
    """The words of a heading before any remark, with one space between them."""
    heading = unicodedata.normalize("NFKC", heading[:200]).replace("(s)", "s")
    heading = re.sub(r"[(\[](\w)[)\]]|#(?= ?\d)", r" \1", heading)
    first = re.split(r"[(\[:,]|\s[-–—]\s", heading.lstrip("(["))[0]
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", first).casefold()
    words = re.findall(r"[^\W\d_]+|\d+|#", spaced)
    if len(words) == 2 and words[1] in _NUMBERS:
        return f"{words[0]} {_NUMBERS.index(words[1]) + 1}"
    if len(words) == 2 and words[0] in _ORDINALS:
        return f"{words[1]} {_ORDINALS.index(words[0]) + 1}"
    return " ".join(words)


def _label(heading: str) -> str:
    names = rf"({_RIGHT} ?)?({_CHOICE}|{_ANSWER}|a )?"
    found = re.fullmatch(rf"{names} ?(?P<label>{_LABEL})( .*)?", _words(heading))
    return found["label"] if found else ""


def _place(label: str, counts_from_zero: bool) -> int:
    if label.isalpha():
        return ord(label) - ord("a")
    return int(label) if counts_from_zero else int(label) - 1
