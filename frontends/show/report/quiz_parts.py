"""The parts of the report that are about the quiz, as plain data for its template."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.quiz.asking import owner_of
from engine.quiz.question import Question
from engine.show.events import Mark, Verdict
from engine.show.findings import Count, QuestionResult, hard_questions, topic_counts
from engine.show.marks import SameAnswers
from engine.show.results import PersonResult
from engine.words.text import format_percent, joined, listed
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.report import Bar, Role
from frontends.show.phone.text import parts_of, parts_of_answer
from frontends.show.phone.types import Parts

_MOST_ANSWERS, _QUESTIONS_IN_A_GRID = 8, 20


class Item(NamedTuple):
    heading: Parts
    lines: Sequence[tuple[str, Parts]]
    figure: str = ""
    role: Role = "bad"
    link: str = ""
    picture: int | None = None
    """The number of the question whose picture goes with it."""


class Listing(NamedTuple):
    id: str
    heading: str
    about: str
    items: Sequence[Item]


class AnswerRow(NamedTuple):
    parts: Parts
    bar: Bar
    note: str = ""


class QuestionPart(NamedTuple):
    number: int
    parts: Parts
    picture: str
    about: str
    answers: list[AnswerRow]
    explanation: Parts


class GridRow(NamedTuple):
    person: int
    name: str
    cells: list[tuple[str, Role]]
    percent: str


class Grid(NamedTuple):
    numbers: list[int]
    rows: list[GridRow]
    percents: list[str]


def name_of(person: PersonResult) -> str:
    return _("{name} (removed)", name=person.name) if person.is_removed else person.name


def teach_again(questions: Sequence[QuestionResult]) -> Listing:
    hard, about = hard_questions(questions), _("Under half of the class got these right.")
    if not hard:
        hard = sorted(questions, key=lambda one: one.tally.share)[:1]
        hard = [one for one in hard if one.tally.share < 1]
        about = _("At least half of the class got every question right.")
        about = joined(about, _("This one was the hardest.") if hard else "")
    weak = [topic for topic, count in topic_counts(questions).items() if count.is_under_half]
    topics = _("Weak topics: {topics}.", topics=listed(weak)) if weak else ""
    return Listing("teach", _("What to teach again"), joined(about, topics), [*map(_hard, hard)])


def needs_help(questions: Sequence[QuestionResult], behind: Sequence[PersonResult]) -> Listing:
    items = []
    for person in behind:
        count, topics = _count_of(questions, person), topic_counts(questions, person.number)
        weak = [topic for topic, own in topics.items() if own.is_under_half]
        about = joined(
            _("Weak topics: {topics}.", topics=listed(weak)) if weak else "", _unanswered(count)
        )
        lines: list[tuple[str, Parts]] = [("", [about])] if about else []
        items.append(Item([person.name], lines, _fraction(count), link=f"person-{person.number}"))
    about = _("They got under half right.") if items else _("Everybody got at least half right.")
    return Listing("help", _("Who needs help"), about, items)


def question_part(one: QuestionResult) -> QuestionPart:
    question, count, picture = one.question, one.tally, one.question.picture
    return QuestionPart(
        one.number,
        parts_of(question.text),
        f"data:image/{picture.format};base64,{picture.base64}" if picture else "",
        joined(question.topic, _right_out_of(count), between=" · "),
        _answer_rows(one),
        parts_of(question.explanation) if question.explanation else [],
    )


def grids(questions: Sequence[QuestionResult], people: Sequence[PersonResult]) -> list[Grid]:
    """The grid of pupils by questions, split so that each part fits on a page."""

    def row(person: PersonResult, some: Sequence[QuestionResult]) -> GridRow:
        cells = [_cell(one.marks_of(person.number)) for one in some]
        return GridRow(person.number, name_of(person), cells, _whole(_count_of(questions, person)))

    return [
        Grid(
            [one.number for one in some],
            [row(person, some) for person in people],
            [_whole(one.tally) for one in some],
        )
        for start in range(0, len(questions), _QUESTIONS_IN_A_GRID)
        for some in [questions[start : start + _QUESTIONS_IN_A_GRID]]
    ]


def topic_bars(questions: Sequence[QuestionResult]) -> list[Bar]:
    return [
        Bar(
            topic,
            count.share,
            format_percent(count.share),
            "bad" if count.is_under_half else "good",
        )
        for topic, count in topic_counts(questions).items()
    ]


def pupil_page(questions: Sequence[QuestionResult], person: PersonResult) -> Listing:
    """One pupil's page, which can be handed to them as it tells nothing of anybody else."""
    topics = topic_counts(questions, person.number).items()
    items = [
        _correction(one, mark)
        for one in questions
        for mark in one.marks_of(person.number)
        if not mark.is_right
    ]
    about = joined(
        _right_out_of(_count_of(questions, person)),
        *(f"{topic}: {_fraction(count)}" for topic, count in topics),
        between=" · ",
    )
    well_done = Item([_("You missed nothing.")], [], role="good")
    return Listing(f"person-{person.number}", person.name, about, items or [well_done])


def _hard(one: QuestionResult) -> Item:
    lines = [_key_line(one.question)]
    if wrong := one.commonest_wrong:
        given = parts_of_answer(one.question, wrong.text)
        people = ngettext("{count} person", "{count} people", len(wrong.marks))
        lines.append((_("Commonest wrong answer"), [*given, f" ({people})"]))
    figure = format_percent(one.tally.share)
    role: Role = "bad" if one.tally.is_under_half else "close"
    return Item(_numbered(one), lines, figure, role, f"question-{one.number}")


def _correction(one: QuestionResult, mark: Mark) -> Item:
    question, lines = one.question, list[tuple[str, Parts]]()
    if mark.answer or mark.verdict is Verdict.UNANSWERED:  # a spoken answer is not kept
        given: Parts = parts_of_answer(question, mark.answer) if mark.answer else [_("none")]
        lines.append((_("Your answer"), given))
    lines.append(_key_line(question))
    if question.explanation:
        lines.append((_("Why"), parts_of(question.explanation)))
    picture = one.number if question.picture else None
    return Item(_numbered(one), lines, role=_cell([mark])[1], picture=picture)


def _answer_rows(one: QuestionResult) -> list[AnswerRow]:
    """A row for each answer. The right answer comes first, even if nobody gave it."""
    question, count, owner = one.question, one.tally, owner_of(one.question)

    def bar(sign: str, people: int, role: Role) -> Bar:
        return Bar(sign, people / max(1, count.asked), str(people), role)

    def row(same: SameAnswers) -> AnswerRow:
        sign, role = _cell(same.marks[:1])
        note = _("accepted") if same.is_accepted else _("a near miss") if same.is_near_miss else ""
        if same == commonest and len(same.marks) > 1:
            note = joined(_("the commonest wrong answer"), note, between=", ")
        given = parts_of_answer(question, same.text)
        return AnswerRow(given, bar(sign, len(same.marks), role), note)

    others = [same for same in one.answers if not same.is_right_by_the_key]
    commonest, shown = one.commonest_wrong, others[:_MOST_ANSWERS]
    by_the_key = count.right - sum(len(same.marks) for same in shown if same.is_accepted)
    rest = count.answered - by_the_key - sum(len(same.marks) for same in shown)
    rows = [
        AnswerRow(parts_of(owner.key(question)), bar("✓", by_the_key, "good")),
        *map(row, shown),
    ]
    if rest:
        rows.append(AnswerRow([_("Other answers")], bar("✗", rest, "bad")))
    if unanswered := count.asked - count.answered:
        rows.append(AnswerRow([_("No answer")], bar("–", unanswered, "faint")))
    return rows


def _cell(marks: Sequence[Mark]) -> tuple[str, Role]:
    """A sign for each time that the person was asked, in the colour of the last."""
    cells = list(map(_sign, marks))
    return "".join(sign for sign, _role in cells), cells[-1][1] if cells else "main"


def _sign(mark: Mark) -> tuple[str, Role]:
    if mark.is_right:
        return "✓", "good"
    if mark.verdict is Verdict.UNANSWERED:
        return "–", "faint"
    return ("≈", "close") if mark.is_near_miss else ("✗", "bad")


def _count_of(questions: Sequence[QuestionResult], person: PersonResult) -> Count:
    return Count.of(mark for one in questions for mark in one.marks_of(person.number))


def _numbered(one: QuestionResult) -> Parts:
    return [f"{one.number}. ", *parts_of(one.question.text)]


def _key_line(question: Question) -> tuple[str, Parts]:
    return _("The right answer"), parts_of(owner_of(question).key(question))


def _right_out_of(count: Count) -> str:
    right = _("{right} of {asked} right", right=count.right, asked=count.asked)
    return f"{right} ({format_percent(count.share)})"


def _fraction(count: Count) -> str:
    return f"{count.right}/{count.asked}"


def _whole(count: Count) -> str:
    return f"{100 * count.share:.0f}" if count.asked else ""


def _unanswered(count: Count) -> str:
    if not (missing := count.asked - count.answered):
        return ""
    return ngettext("{count} question had no answer.", "{count} questions had no answer.", missing)
