"""What a question's text, answers and category mean in both of Moodle's formats."""

import re
from collections.abc import Iterable
from decimal import Decimal

from engine.quiz.quantities import is_quantity
from engine.quiz.question import Kind
from engine.quiz.readers.entries import LONGEST_READ, Entry, not_a_number, one_line
from engine.quiz.readers.markup import (
    Content,
    from_html,
    from_markdown,
    has_html,
    without_pictures,
)
from engine.quiz.readers.pictures import pictures_in_choices
from engine.words import language
from engine.words.text import quoted
from engine.words.translation import _

FULL_CREDIT = 100
_NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})([eE][-+]?\d{1,3})?")
_WILDCARD = re.compile(r"(?<!\\)\*")


def content_of(text: str, text_format: str) -> Content:
    """Reads a text in one of Moodle's formats. Its usual one is text that may have HTML in it."""
    if text_format == "markdown":
        return without_pictures(from_markdown(one_line(text)[:LONGEST_READ]))
    if text_format == "html" or (not text_format.startswith("plain") and has_html(text)):
        return from_html(text)
    return Content(one_line(text))


def take_text(entry: Entry, content: Content) -> None:
    entry.text = content.text
    if content.has_media:
        entry.error = _("it has a sound, a video or something else that cannot be shown")


def topic_of(category: str) -> str:
    """The last part of a path such as `$course$/top/Maps`, in which `//` is a slash."""
    name = re.split("(?<!/)/(?!/)", category.strip())[-1].replace("//", "/").strip()
    is_automatic = re.fullmatch(r"top|\$\w+\$|(Default for|Standard für|Standaard voor) .*", name)
    return "" if is_automatic else name


def number_in(text: str) -> Decimal | None:
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text := text.strip()) else None


def take_choices(entry: Entry, choices: list[tuple[Content, Decimal]], are_several: bool) -> None:
    """Gives an entry its choices, each of which comes with its credit in percent."""
    entry.choices = [choice.text for choice, _credit in choices]
    entry.answers = [
        choice.text
        for choice, credit in choices
        if choice.text and (credit > 0 if are_several else credit >= FULL_CREDIT)
    ]
    entry.kind = Kind.SEVERAL if are_several else None
    if any(choice.pictures or choice.has_media for choice, _credit in choices):
        entry.error = pictures_in_choices()


def take_typed_answers(entry: Entry, answers: list[str]) -> None:
    patterns = list(filter(_WILDCARD.search, answers))
    entry.answers = [one.replace("\\*", "*") for one in answers if one and one not in patterns]
    if any(map(is_quantity, entry.answers)):  # Moodle has another type for numbers
        entry.kind = Kind.TEXT
    if patterns and entry.answers:
        entry.warnings.append(_("Answers in which * stands for any text are not used."))
    elif patterns:
        cause = _("the * in its answer {answer} stands for any text", answer=quoted(patterns[0]))
        entry.error = cause


def take_numbers(entry: Entry, answers: Iterable[tuple[str, str]]) -> None:
    """Gives an entry its answers, each a number or a range such as `1..5`, with its tolerance."""
    entry.kind, ranges = Kind.NUMBER, []
    for answer, tolerance in answers:
        start, dots, end = answer.partition("..")
        low, high, margin = map(number_in, (start, end if dots else start, tolerance or "0"))
        if low is None or high is None or margin is None:
            entry.error = not_a_number(f"{answer}:{tolerance}" if margin is None else answer)
            return
        ranges.append(((low + high) / 2, abs(high - low) / 2 + abs(margin)))
    widest = max((margin for _middle, margin in ranges), default=Decimal(0))
    keys = [middle for middle, margin in ranges if margin == widest]
    if not all(any(abs(one - key) + margin <= widest for key in keys) for one, margin in ranges):
        entry.error = _("its answers have different tolerances")
    entry.answers, entry.tolerance = list(map(_written, keys)), _written(widest) if widest else ""


def _written(number: Decimal) -> str:
    """A number as text, with the decimal mark that the key will be read with."""
    digits = format(number.normalize(), "f" if -10 < number.adjusted() < 15 else "E")
    return digits.replace(".", language.decimal_mark() or ".")


def mix_choices(entries: list[Entry]) -> None:
    """Shuffles the choices as Moodle does, since some authors always write the right one first."""
    asked = [entry for entry in entries if entry.choices and entry.answers]
    if len(asked) > 2 and all(one.choices[: len(one.answers)] == one.answers for one in asked):
        for entry in asked:
            entry.choices = entry.choices[len(entry.answers) :]
            entry.add_to_choices(entry.answers)


def cannot_be_asked(type_name: str) -> str:
    return _("questions of the type {name} cannot be asked", name=quoted(type_name))
