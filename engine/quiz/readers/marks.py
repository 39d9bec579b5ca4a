"""What one cell of answers means, if it is read as text, as numbers or as letters."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from engine.quiz.readers.choices import LABELLED
from engine.quiz.readers.entries import Entry

_BETWEEN = r"\s*[,;|&]\s*|(?<=[a-j])[+/]|\s+(?:and|und|en)\s+|[.\s]+"
_NAME_OF_A_CHOICE = re.compile(r"(option|choice|answer|antwort|antwoord|optie|keuze)[ _]?")
_PLAIN_SIGNS = str.maketrans("‘’“”„−–", '\'\'"""--')
_PLACE_AND_TEXT = re.compile(r"\(?([A-Ja-j0-9])(?:[.):]|\s[-–])\s+(\S.*)")
_YES = ("true", "wahr", "richtig", "waar", "juist", "yes", "ja")
_NO = ("false", "falsch", "onwaar", "niet waar", "onjuist", "no", "nein", "nee")
_SHORT_FOR = {"t": ("true",), "f": ("false",), "1": _YES, "0": _NO}


class Marked(NamedTuple):
    """An entry with choices, and what its file says is right."""

    entry: Entry
    row: int
    mark: str
    held_mark: str
    """The value that a workbook holds, whatever it shows: 0.25 for 25%."""
    held_choices: list[str]


def by_text(row: Marked) -> list[str]:
    choices = row.entry.choices
    if found := _choice_called(row.mark, choices):
        return [found]
    if found := _choice_with_its_place(row):
        return [found]
    if _number_in(row.held_mark) is not None:
        pairs = zip(choices, row.held_choices, strict=True)
        equal = {choice for choice, held in pairs if _is_same_number(held, row.held_mark)}
        return list(equal) if len(equal) == 1 else []
    for between in (r"\s*[;|]\s*", r"\s*,\s*"):
        parts = [_choice_called(part, choices) for part in re.split(between, row.mark)]
        if all(parts):
            return parts
    return []


def by_number(row: Marked, first: int) -> list[str]:
    return _choices_at([number - first for number in numbers_in(row)], row)


def by_letter(row: Marked) -> list[str]:
    if found := LABELLED.fullmatch(row.mark):  # as in "B) Lima"
        named = _choices_at([place_of(found["letter"])], row)
        if _choice_called(found["text"], named):
            return named
    parts = _parts(row.mark)
    if not all(re.fullmatch("[a-j]", part) for part in parts):
        return []
    return _choices_at(list(map(place_of, parts)), row)


def numbers_in(row: Marked) -> list[int]:
    """The numbers in a row's answer. 1.3 is two, as Excel makes it of 1,3 in much of Europe."""
    parts = _parts(re.sub(r"^(\d+)\.0+$", r"\1", row.held_mark))
    if all(re.fullmatch("[0-9]{1,2}", part) for part in parts):
        return list(map(int, parts))
    return []


def place_of(letter: str) -> int:
    return ord(letter.lower()) - ord("a")


def is_place(mark: str) -> bool:
    """Whether it looks like the letters or the numbers of choices."""
    return all(re.fullmatch("[a-j0-9]", part) for part in _parts(mark))


def is_yes_or_no(cell: str) -> bool:
    return _plain(cell) in (*_YES, *_NO, "1", "0", "x", "y", "n")


def could_be_a_choice(row: Marked) -> bool:
    """Whether the answer could be one more choice.

    It cannot if it differs from a choice only in capitals, or is a 5 or an E beside words.
    """
    choices = list(filter(None, row.entry.choices))
    if row.mark.casefold() in map(str.casefold, choices):
        return False
    if not is_place(row.mark):
        return True
    if re.search(r"\d", row.mark):
        return any(re.search(r"\d", choice) for choice in choices)
    return all(len(choice) == 1 for choice in choices)


def _choice_called(text: str, choices: list[str]) -> str:
    """The choice that a text names.

    Capitals and the like are ignored only where they do not tell two choices apart.
    """
    if text in choices:
        return text
    labelled = [LABELLED.fullmatch(choice) for choice in choices]
    bare = [found["text"] for found in labelled if found]
    for forms in (choices, bare):
        alike = {choices[place] for place, form in enumerate(forms) if _is_like(form, text)}
        if len(alike) == 1 and len(forms) == len(choices):
            return alike.pop()
    return ""


def _choice_with_its_place(row: Marked) -> str:
    """The choice in an answer such as `B - Lima` or `2. Lima`, if the place and the text agree."""
    if not (found := _PLACE_AND_TEXT.fullmatch(row.mark)):
        return ""
    place = int(found[1]) - 1 if found[1].isdigit() else place_of(found[1])
    return _choice_called(found[2], _choices_at([place], row))


def _is_like(choice: str, text: str) -> bool:
    return _plain(choice) in (_plain(text), *_SHORT_FOR.get(text.lower(), ()))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold().translate(_PLAIN_SIGNS).removesuffix(".")


def _is_same_number(choice: str, mark: str) -> bool:
    signs = set(re.findall("[$£€]", choice + mark))
    return _number_in(choice) == _number_in(mark) and len(signs) <= 1


def _number_in(text: str) -> Decimal | None:
    text = text.translate(_PLAIN_SIGNS).strip("$£€ ")
    digits = text.removesuffix("%").strip()
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", digits):
        digits = digits.replace(",", "")
    if not re.fullmatch(r"-?(\d+([.,]\d*)?|\.\d+)", digits):
        return None
    number = Decimal(digits.replace(",", "."))
    return number / 100 if text.endswith("%") else number


def _parts(mark: str) -> list[str]:
    return re.split(_BETWEEN, _NAME_OF_A_CHOICE.sub("", mark.lower()).strip("()[].,; "))


def _choices_at(places: list[int], row: Marked) -> list[str]:
    choices = row.entry.choices
    found = [choices[place] if 0 <= place < len(choices) else "" for place in places]
    return found if all(found) else []
