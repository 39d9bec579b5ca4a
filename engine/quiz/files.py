"""Reading a quiz from the files that teachers have."""

from itertools import islice
from pathlib import Path

from attrs import frozen

from engine.errors import BadFile
from engine.quiz.question import Question
from engine.quiz.readers.answers import AmbiguousAnswers, AnswerFormat
from engine.quiz.readers.entries import Entry
from engine.quiz.readers.headings import is_heading
from engine.quiz.readers.tables import question_rows, read_table
from engine.quiz.readers.texts import begins_with_terms, read_text
from engine.store.sheets.reader import Book, read_book
from engine.words.text import joined, quoted
from engine.words.translation import _

__all__ = ["AmbiguousAnswers", "AnswerFormat", "Quiz", "read_questions", "read_quiz"]

MOST_QUESTIONS = 2000


@frozen
class Quiz:
    questions: tuple[Question, ...]
    warnings: tuple[str, ...] = ()
    """Whole sentences about what was left out, or should be checked."""
    left_out: tuple[str, ...] = ()
    """Those of them that name what is left out. They give away no answer of the quiz."""


def read_quiz(path: Path, answers: AnswerFormat | None = None, data: bytes | None = None) -> Quiz:
    """`answers` says how to read the column of answers, where that is in doubt."""
    book = read_book(path, is_heading, data)
    if book.text and begins_with_terms(book.text):
        book = book._replace(sheets=[])
    entries, warnings = _entries(path, book, answers)
    about_entries = [sentence for entry in entries for sentence in entry.sentences()]
    if not (questions := tuple(filter(None, map(Entry.question, entries)))):
        reasons = [*about_entries, *book.hidden][:3]
        raise BadFile(path, joined(_("has no question that can be asked."), *reasons))
    others = [
        _("The sheet {name} is left out, as it has no headings of a quiz.", name=quoted(name))
        for name in book.other_sheets
    ]
    left_out = tuple(entry.sentences()[0] for entry in entries if not entry.question())
    return Quiz(questions, (*others, *book.hidden, *warnings, *about_entries), left_out)


def read_questions(path: Path) -> tuple[Question, ...]:
    return read_quiz(path).questions


def _entries(path: Path, book: Book, answers: AnswerFormat | None) -> tuple[list[Entry], list[str]]:
    entries, warnings = list[Entry](), list[str]()
    if not book.sheets:
        entries += islice(read_text(book.text or ""), MOST_QUESTIONS + 1)
        if not entries:
            cause = _(
                'has no columns with the headings question and answer. Put "Question" above the '
                'questions, and "Correct answer" above the right answers'
            )
            raise BadFile(path, cause)
    if len(entries) + sum(len(question_rows(sheet)) for sheet in book.sheets) > MOST_QUESTIONS:
        raise BadFile(path, _("should have 1 to {most} questions", most=MOST_QUESTIONS))
    for sheet in book.sheets:
        found, about_sheet = read_table(sheet, answers, names_sheet=len(book.sheets) > 1)
        entries += found
        warnings += about_sheet
    return entries, warnings
