"""All that a phone is sent. `frontends/phones/web/types.d.ts` says the same for its script."""

from typing import Literal, TypedDict

from frontends.show.presenters import Prize


class FormulaPicture(TypedDict):
    src: str
    alt: str
    width: float
    depth: float


Parts = list[str | FormulaPicture]
"""A quiz's text: words, with formulas between them."""


class Move(TypedDict):
    id: str
    label: str
    tone: str


class Choice(TypedDict):
    id: str
    label: str
    parts: Parts


class QuestionText(TypedDict):
    text: str
    parts: Parts
    choices: list[Choice]
    picture: str | None


class AnswerRow(TypedDict):
    label: str
    text: str
    parts: Parts
    role: str


class Headline(TypedDict):
    heading: str
    figure: str


class MissedQuestion(TypedDict):
    question: QuestionText
    answers: list[AnswerRow]


class Corrections(TypedDict):
    line: str
    questions: list[MissedQuestion]
    text: str
    """The corrections as plain text, to be saved as a file."""


class ReviewRow(TypedDict):
    badge: str
    role: str
    text: str
    detail: str


class Review(TypedDict):
    lines: list[str]
    rows: list[ReviewRow]


class Page(TypedDict):
    """The part of a state that people who are alike have in common."""

    text: list[str]
    moves: list[Move]
    is_over: bool
    is_for_fun: bool
    news: Headline | None
    progress: str
    heading: str
    question: QuestionText | None
    answers: list[AnswerRow]
    figure: str
    lines: list[str]
    tone: str
    kind: str
    longest: int
    chosen: str | None
    receipt: str
    share: str
    notes: list[str]
    board: list[Prize]
    corrections: Corrections | None
    review: Review


class State(Page):
    ask: int
    name: str
    team: str
    is_paused: bool
    news_in: float
    starts_in: float
    """The seconds until the phone may tell the news, and until it shows the rest."""
    seconds_left: float | None
    """The seconds that are left for an answer, counted from when the phone shows the question."""


class Unseated(TypedDict):
    """What a phone with no seat is told."""

    error: str
    reason: Literal["removed", "moved"] | None
    names: list[str]
    """The names that the phone can choose from."""
    can_type_name: bool
    is_door_shut: bool


class Words(TypedDict):
    code: str
    go: str
    join: str
    name: str
    team: str
    roster: str
    new_name: str
    all_taken: str
    door_shut: str
    joined_before: str
    have_claim: str
    claim: str
    start_again: str
    answer: str
    prizes: str
    picture: str
    gone: str
    watch: str
    seconds: str
    paused: str
    corrections: str
    save: str
    review: str
    offline: str
    scan_again: str
    not_sent: str


class Facts(TypedDict):
    """What the page has inside it."""

    title: str
    teams: list[str]
    error: str
    words: Words
