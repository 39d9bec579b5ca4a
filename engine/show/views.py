"""What the room and the host may each know of a show."""

from typing import Any, NamedTuple

from attrs import evolve, frozen

from engine.core.header import PublicHeader, Show, fingerprint_text
from engine.show.phones.views import CrowdView, crowd_view
from engine.show.plan import LETTERS, Question
from engine.show.scores import Result, Score, results_of, scores_of
from engine.show.state import Showing, ShowState


class OpenQuestion(NamedTuple):
    text: str
    choices: tuple[str, ...]
    """Each begins with its letter."""


class MarkedQuestion(NamedTuple):
    question: OpenQuestion
    answers: tuple[str, ...]
    """Where there are choices, each is one of them, with its letter."""
    team: str
    right: bool


@frozen
class RoomView:
    """It holds no answer to an open question, no seed and, until the game is over, no layout."""

    header: PublicHeader
    number: int
    game: Any
    is_over: bool
    has_teams: bool
    takes_turns: bool
    has_quiz: bool
    mean_with_offers: bool
    team: str
    question: OpenQuestion | None
    shows_answer: bool
    marked: MarkedQuestion | None
    """The question whose answer is on show."""
    showing: Showing
    is_after_last_contestant: bool
    shows_fingerprint: bool
    is_playing_on: bool
    results: tuple[Result, ...]
    scores: tuple[Score, ...]
    score_unit: int
    salt: str | None
    proof: str | None
    """The text whose hash is the fingerprint."""
    crowd: CrowdView | None
    """In a show on phones."""


@frozen
class HostView:
    room: RoomView
    answers: tuple[str, ...]
    """To the open question."""
    next_name: str
    secrets: Any
    """The game's whole state, for a host who asks to look inside the cases."""


def room_view(show: ShowState) -> RoomView:
    plan, header, is_over = show.plan, show.game.header, show.turn is None
    salt = header.salt if is_over else None
    return RoomView(
        header=header.public,
        number=show.game.number,
        game=show.view,
        is_over=is_over,
        has_teams=bool(plan.teams),
        takes_turns=plan.takes_turns,
        has_quiz=bool(plan.questions),
        mean_with_offers=plan.shows_mean,
        team=show.team if plan.takes_turns else header.player_name or "",
        question=None if show.question is None else _asked(plan.questions[show.question]),
        shows_answer=show.shows_answer,
        marked=_marked_question(show),
        showing=show.showing,
        is_after_last_contestant=show.has_had_its_last_contestant,
        shows_fingerprint=show.shows_fingerprint,
        is_playing_on=show.is_playing_on,
        results=() if plan.phones else results_of(show),
        scores=() if plan.phones else scores_of(show),
        crowd=crowd_view(show) if plan.phones else None,
        score_unit=show.hosting.score_unit(header.rules),
        salt=salt,
        proof=None if salt is None else fingerprint_text(salt, show.game.state.layout),
    )


def host_view(show: ShowState) -> HostView:
    number = show.next_number
    following = evolve(
        show.game.header,
        show=Show(show.header.id, number),
        contestant=show.header.usual_name(number),
    )
    answers = () if show.question is None else _answers(show.plan.questions[show.question])
    return HostView(room_view(show), answers, following.player_name or "", show.game.state)


def _asked(question: Question) -> OpenQuestion:
    return OpenQuestion(question.text, _lettered(question))


def _marked_question(show: ShowState) -> MarkedQuestion | None:
    if not show.shows_answer or show.plan.phones:
        return None
    mark = show.game.marks[-1]
    question = show.plan.questions[mark.question]
    return MarkedQuestion(_asked(question), _answers(question), mark.team, mark.right)


def _answers(question: Question) -> tuple[str, ...]:
    lettered = _lettered(question)
    return tuple(lettered[place] for place in question.right_choices) or question.answers


def _lettered(question: Question) -> tuple[str, ...]:
    choices = zip(LETTERS, question.choices, strict=False)
    return tuple(f"{letter}) {choice}" for letter, choice in choices)
