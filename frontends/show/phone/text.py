"""A quiz's text as a phone's page takes it: words, with formulas as pictures between them."""

from base64 import b64encode
from collections.abc import Sequence

from engine.quiz.asking import Asked, owner_of
from engine.quiz.formula_drawing import drawing_of
from engine.quiz.formulas import Formula, in_words, readable, split_formulas
from engine.quiz.question import LETTERS, Question
from engine.words.text import labelled
from engine.words.translation import _
from frontends.show.phone.types import AnswerRow, FormulaPicture, Parts, QuestionText


def parts_of(text: str) -> Parts:
    return [part if isinstance(part, str) else _picture_of(part) for part in split_formulas(text)]


def _picture_of(formula: Formula) -> str | FormulaPicture:
    if (drawing := drawing_of(formula.latex)) is None:
        return formula.typed
    return {
        "src": "data:image/svg+xml;base64," + b64encode(drawing.svg.encode()).decode(),
        "alt": in_words(formula),
        "width": round(drawing.width, 3),
        "depth": round(drawing.depth, 3),
    }


def question_fields(question: Asked, with_choices: bool = False) -> QuestionText:
    choices = zip(LETTERS, question.choices if with_choices else (), strict=False)
    return {
        "text": readable(question.text),
        "parts": parts_of(question.text),
        "choices": [
            {"id": one, "label": readable(text), "parts": parts_of(text)} for one, text in choices
        ],
        "picture": f"picture/{question.picture.name}" if question.picture else None,
    }


def parts_of_answer(question: Question, answer: str) -> Parts:
    """A choice is typeset as the question had it. What a person typed is never a formula."""
    chosen = owner_of(question).chosen(question, answer)
    return parts_of(chosen) if chosen else [answer]


def answer_sentences(rows: Sequence[AnswerRow]) -> list[str]:
    return [labelled(row["label"], row["text"]) for row in rows]


def answer_rows(
    question: Question, answer: str, is_right: bool, *, names_no_answer: bool = False
) -> list[AnswerRow]:
    """A person's own answer beside the right one, and the explanation."""
    owner, rows = owner_of(question), []
    if answer:
        given, parts = owner.shown(question, answer), parts_of_answer(question, answer)
        rows.append(_row(_("Your answer"), given, parts, "good" if is_right else "bad"))
    elif names_no_answer:
        rows.append(_row(_("Your answer"), _("none"), [_("none")], "bad"))
    key, why = owner.key(question), question.explanation
    rows.append(_row(_("The right answer"), readable(key), parts_of(key), "good"))
    return [*rows, _row(_("Why"), readable(why), parts_of(why), "")] if why else rows


def _row(label: str, text: str, parts: Parts, role: str) -> AnswerRow:
    return {"label": label, "text": text, "parts": parts, "role": role}
