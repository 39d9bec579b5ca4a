"""What one phone shows, as plain data."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.core.game import AnyGame
from engine.quiz.asking import Asked
from engine.quiz.formulas import readable
from engine.quiz.kinds.base import LONGEST_TYPED_ANSWER
from engine.quiz.question import LETTERS
from engine.show.events import Step
from engine.show.views import OwnView, RoomView, Tally
from engine.words.text import joined, labelled
from engine.words.translation import _, ngettext
from frontends.scene.presenting.game_folders import presenter_class
from frontends.scene.toolkit.report import Report
from frontends.show.phone_text import answer_rows, parts_of
from frontends.show.presenters import Suspense, host_presenter_for, phone_presenter_for

TYPED = "answer"
"""The id of the move that comes with a typed text."""


class _Move(NamedTuple):
    id: str
    label: str
    tone: str = ""


class _Card(NamedTuple):
    heading: str
    lines: tuple[str, ...] = ()
    figure: str = ""
    tone: str = ""
    kind: str = ""
    """How the moves are laid out: as "decision", as "cases", or as a question's control."""
    moves: tuple[_Move, ...] = ()
    question: Asked | None = None
    answers: Sequence[dict[str, Any]] = ()
    """The person's own answer to that question and the right one, once it has closed."""


class PhonePages:
    """The pages of all phones at one moment of a show, in the language in use."""

    def __init__(self, room: RoomView, game: AnyGame) -> None:
        self._room, self._game, self._presenter = room, game, phone_presenter_for(game)

    def page(self, own: OwnView, own_game: Any, grades: Report | None) -> dict[str, Any]:
        """`own_game` is the game's view with this person's decisions, if they play it."""
        room, presenter, card = self._room, self._presenter, self._card(own, own_game)
        is_playing = room.step is not Step.LOBBY and not room.is_between_games
        receipt, notes, review = _receipt(own, card), self._notes(own, own_game), _review(grades)
        question = _question_fields(card)
        answers = (labelled(row["label"], row["text"]) for row in card.answers)
        sentences = card.heading, question and question["text"], card.figure, *card.lines, *answers
        sentences += receipt, *notes, *review["lines"]
        suspense = presenter.suspense(room.game)
        if room.step is Step.ENDED:
            suspense = Suspense(suspense.step, 0.0)
        return {
            "text": [*filter(None, sentences), *(joined(*row) for row in _grade_texts(review))],
            "moves": [move._asdict() for move in card.moves],
            "is_over": room.step is Step.ENDED,
            "title": _(room.header.rules.name),
            "heading": card.heading,
            "question": question,
            "answers": card.answers,
            "figure": card.figure,
            "lines": list(filter(None, card.lines)),
            "tone": card.tone,
            "kind": card.kind,
            "longest": LONGEST_TYPED_ANSWER,
            "chosen": own.answer if own.is_asked else None,
            "receipt": receipt,
            "notes": list(filter(None, notes)),
            "board": presenter.board(room.game) if is_playing and room.question is None else (),
            "suspense": suspense._asdict(),
            "review": review,
        }

    def _card(self, own: OwnView, own_game: Any) -> _Card:
        room, presenter = self._room, self._presenter
        if room.step is Step.LOBBY:
            return _Card(_("You are in, {name}!", name=own.greeting), (_("The show starts soon."),))
        if room.step is Step.ENDED:
            total = self._total(own) if own.standing and own.standing.place else ""
            return _Card(_("The show is over."), tuple(self._places(own)), total)
        if room.step is Step.STANDINGS:
            if own_game is None:
                return _Card(_("That's the game!"), (_("You play from the next game."),))
            ending = presenter.own_ending(own_game)
            return _Card(ending.title, ending.lines, ending.figure)
        if own.is_asked:
            return self._question()
        news = presenter.news(room.game)
        result = self._result(own, room.tally) if room.tally else None
        if own.is_picking:
            lines = "" if result else news, presenter.about_pick(room.game)
            moves = tuple(_Move(case, case) for case in room.possible)
            if result and result.tone:
                lines = result.heading, lines[1]
            return _Card(_("It is your pick!"), lines, kind="cases", moves=moves)
        if result:
            return result
        if room.step is Step.PICKING and room.whose_turn:
            return _Card(_("{name} is picking a case.", name=room.whose_turn), (news,))
        if room.are_answers_open:
            return _Card(_("The others are deciding."))
        return _Card(_("Watch the big screen."), (news,))

    def _question(self) -> _Card:
        room, game = self._room, self._game
        if room.question is None:
            dialog = self._presenter.decision(room.game, shows_mean=room.mean_with_offers)
            legal = presenter_class(game)(game, room.header).moves(room.game)
            moves = tuple(_Move(move.id, move.label, move.tone) for move in legal)
            return _Card(dialog.title, dialog.lines, dialog.figure, kind="decision", moves=moves)
        question = room.question
        moves = (_Move(TYPED, _("Send")),)
        if question.control == "choices":
            moves = tuple(map(_Move, LETTERS, map(readable, question.choices)))
        return _Card("", (question.instruction,), "", "", question.control, moves, question)

    def _result(self, own: OwnView, tally: Tally) -> _Card:
        if tally.question is None:
            split = self._presenter.split(self._room.game, tally.decisions)
            unanswered = _("You gave no answer.") if own.closed_answer == "" else ""
            return _Card(split.sentence, (split.heading, unanswered))
        answers = answer_rows(tally.question, own.closed_answer or "", own.was_right)
        card = _Card(_("You gave no answer."), question=Asked.of(tally.question), answers=answers)
        if tally.is_withdrawn:
            return card._replace(heading=_("This question does not count."))
        if own.was_right:
            return card._replace(heading=_("You were right!"), tone="yes")
        return card._replace(heading=_("Not this time."), tone="no") if own.closed_answer else card

    def _notes(self, own: OwnView, own_game: Any) -> list[str]:
        step = self._room.step
        if step is Step.ENDED and own_game is not None:
            ending = self._presenter.own_ending(own_game)
            return [_("The last game: {prize}.", prize=ending.figure), *ending.lines]
        if step is Step.STANDINGS and own.standing and own.standing.place:
            return [_("Your total is {total}.", total=self._total(own)), *self._places(own)]
        if step is Step.LOBBY or self._room.is_between_games:
            return []
        if own_game is None:
            return [_("The offers were over when you joined, so you play from the next game.")]
        return list(self._presenter.about_deal(own_game))

    def _total(self, own: OwnView) -> str:
        score = own.standing.score if own.standing else 0
        return host_presenter_for(self._game).total(self._room.game, score)

    def _places(self, own: OwnView) -> list[str]:
        if (standing := own.standing) is None:
            return []
        lines = [_("You have not finished a game, so you have no place.")]
        if standing.place:
            lines = [
                _(
                    "You are in place {place} of {people}.",
                    place=standing.place,
                    people=standing.out_of,
                )
            ]
        if standing.team_place:
            team, place = standing.team, standing.team_place
            lines.append(_("Your team, {team}, is in place {place}.", team=team, place=place))
        if standing.asked:
            lines.append(
                ngettext(
                    "You got {right} of {count} question right.",
                    "You got {right} of {count} questions right.",
                    standing.asked,
                    right=standing.right,
                )
            )
        return lines


def _question_fields(card: _Card) -> dict[str, Any] | None:
    if (question := card.question) is None:
        return None
    choices = zip(LETTERS, question.choices if card.moves else (), strict=False)
    return {
        "text": readable(question.text),
        "parts": parts_of(question.text),
        "choices": [
            {"id": one, "label": readable(text), "parts": parts_of(text)} for one, text in choices
        ],
        "picture": question.picture and f"picture/{question.picture.name}",
    }


def _receipt(own: OwnView, card: _Card) -> str:
    if not own.is_asked or own.answer is None:
        return ""
    labels = {move.id: move.label for move in card.moves if move.id != TYPED}
    return _(
        "Received: {answer}. You can still change it.", answer=labels.get(own.answer, own.answer)
    )


def _review(grades: Report | None) -> dict[str, Any]:
    if grades is None:
        return {"lines": [], "rows": []}
    rows = [
        {
            "badge": row.badge_text,
            "role": row.role,
            "text": row.text,
            "detail": joined(row.detail and f"{row.detail}.", row.reason),
        }
        for row in grades.rows
    ]
    return {"lines": [grades.headline, *grades.lines[:1]], "rows": rows}


def _grade_texts(review: dict[str, Any]) -> list[tuple[str, ...]]:
    return [(f"{row['badge']}:", f"{row['text']}.", row["detail"]) for row in review["rows"]]
