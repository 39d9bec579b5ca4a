"""Reading a quiz from the files that teachers have."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from engine.errors import BadFile
from engine.quiz.question import Question
from engine.quiz.readers import other_files
from engine.quiz.readers.answers import AmbiguousAnswers, AnswerFormat
from engine.quiz.readers.entries import MOST_QUESTIONS, Entry
from engine.quiz.readers.moodle.fields import mix_choices
from engine.quiz.readers.moodle.gift import is_gift, read_gift
from engine.quiz.readers.moodle.moodle_xml import is_moodle_xml, read_moodle_xml
from engine.quiz.readers.pictures import load_pictures
from engine.quiz.readers.question_types import settle_kinds
from engine.quiz.readers.sheets import kahoot_report
from engine.quiz.readers.sheets.headings import has_true_headings, is_heading
from engine.quiz.readers.sheets.markdown_tables import split_off_tables
from engine.quiz.readers.sheets.tables import question_rows, read_table
from engine.quiz.readers.texts.cards import read_cards
from engine.quiz.readers.texts.typed import read_typed
from engine.store.files import decode_text, read_bytes
from engine.store.sheets.reader import Book, TooManyColumns, is_workbook, read_book
from engine.store.sheets.sheet import Sheet
from engine.words.text import joined, quoted
from engine.words.translation import _

__all__ = ["AmbiguousAnswers", "AnswerFormat", "Quiz", "read_questions", "read_quiz"]

MAX_QUIZ_BYTES = 64 * 1024 * 1024
_MOST_LINES = 25 * MOST_QUESTIONS


@frozen
class Quiz:
    questions: tuple[Question, ...]
    warnings: tuple[str, ...] = ()
    """Whole sentences about what was left out, or should be checked."""
    left_out: tuple[str, ...] = ()
    """The warnings that name the questions that are left out. They give away no answer."""


class _Found(NamedTuple):
    entries: list[Entry]
    warnings: Iterable[str] = ()
    hidden: Iterable[str] = ()
    """Sentences about hidden sheets and rows."""


def read_quiz(path: Path, answers: AnswerFormat | None = None, data: bytes | None = None) -> Quiz:
    """Reads a quiz in any format.

    `answers` says how to read the right answers, where they are ambiguous. With `data` the file is
    not read, but pictures are still looked for in its folder.
    """
    entries, warnings, hidden = _read(
        path, read_bytes(path, MAX_QUIZ_BYTES) if data is None else data, answers
    )
    _check_count(path, len(entries))
    settle_kinds(entries)
    load_pictures(entries, path.parent)
    about_entries = [sentence for entry in entries for sentence in entry.sentences()]
    if not (questions := tuple(filter(None, map(Entry.question, entries)))):
        reasons = [*about_entries, *hidden][:3]
        raise BadFile(path, joined(_("has no question that can be asked."), *reasons))
    # An entry with no question is named by an answer, which may belong to the one above it.
    left_out = [one.sentences()[0] for one in entries if one.text and one.reason_to_leave_out()]
    return Quiz(questions, (*hidden, *warnings, *about_entries), (*hidden, *left_out))


def read_questions(path: Path) -> tuple[Question, ...]:
    return read_quiz(path).questions


def _read(path: Path, data: bytes, answers: AnswerFormat | None) -> _Found:
    """Chooses a reader by the file's content, whatever its name, and runs it."""
    if cause := other_files.about_bytes(data):
        raise BadFile(path, cause)
    if is_workbook(data):
        return _read_book(path, read_book(path, is_heading, data), answers)
    text = decode_text(path, data)
    if is_moodle_xml(text):
        return _from_moodle(read_moodle_xml(path, text))
    if cause := other_files.about_code(text):
        raise BadFile(path, cause)
    tables, rest = split_off_tables(path, text)
    if tables:
        found = _read_sheets(path, tables, answers)
        return found._replace(entries=found.entries + _read_typed(path, rest, answers))
    try:
        book = read_book(path, is_heading, data)
    except TooManyColumns:  # as when hundreds of cards share a line
        book = Book([], [], [])
    if any(map(has_true_headings, book.sheets)):
        return _read_book(path, book, answers)
    return _from_moodle(read_gift(text)) if is_gift(text) else _read_text(path, text, answers)


def _read_book(path: Path, book: Book, answers: AnswerFormat | None) -> _Found:
    if raw := next(filter(kahoot_report.is_raw_report, book.sheets), None):
        return _Found(kahoot_report.read_report(raw), hidden=book.hidden if raw.hidden_rows else ())
    if not book.sheets and kahoot_report.are_sheets_of_a_report(book.other_sheets):
        cause = _(
            'looks like a report from Kahoot, without its sheet "RawReportData Data". Download '
            "the report again, and open it as it is"
        )
        raise BadFile(path, cause)
    if not book.sheets:
        raise BadFile(path, joined(other_files.no_headings(), *book.hidden, between=". "))
    others = [
        _("The sheet {name} is left out, as it has no headings of a quiz.", name=quoted(name))
        for name in book.other_sheets
    ]
    found = _read_sheets(path, book.sheets, answers)
    return _Found(found.entries, [*others, *found.warnings], book.hidden)


def _read_sheets(path: Path, sheets: list[Sheet], answers: AnswerFormat | None) -> _Found:
    _check_count(path, sum(len(question_rows(sheet)) for sheet in sheets))
    entries, warnings = list[Entry](), list[str]()
    for sheet in sheets:
        found, about_sheet = read_table(sheet, answers, len(sheets) > 1 and bool(sheet.name))
        entries += found
        warnings += about_sheet
    return _Found(entries, warnings)


def _from_moodle(questions: Iterable[Entry]) -> _Found:
    entries = list(islice(questions, MOST_QUESTIONS + 1))
    mix_choices(entries)
    return _Found(entries)


def _read_typed(path: Path, text: str, answers: AnswerFormat | None) -> list[Entry]:
    if text.strip().count("\n") > _MOST_LINES:
        raise BadFile(path, _("has more than the limit of {most} lines", most=_MOST_LINES))
    return read_typed(path, text, answers)


def _read_text(path: Path, text: str, answers: AnswerFormat | None) -> _Found:
    typed = _read_typed(path, text, answers)
    # Any sheet of two columns would pass for cards, be it a list of prizes or of pupils.
    is_a_sheet = path.suffix.lower() == ".csv" and "\t" not in text
    cards, warnings = ([], []) if is_a_sheet else read_cards(text)
    answered = [entry for entry in typed if entry.answers or entry.error]
    # Among many cards, one may happen to begin with "answer:".
    if answered and (any(one.choices[1:] for one in answered) or 3 * len(answered) >= len(cards)):
        return _Found(typed)
    if any(entry.choices[1:] for entry in typed):
        raise BadFile(path, other_files.no_answers())
    if not cards:
        raise BadFile(path, other_files.about_text(text))
    return _Found(cards, warnings)


def _check_count(path: Path, count: int) -> None:
    if count > MOST_QUESTIONS:
        raise BadFile(path, _("should have 1 to {most} questions", most=MOST_QUESTIONS))
