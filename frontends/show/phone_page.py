"""What one phone shows, as plain data."""

from typing import Any, NamedTuple

from engine.core.game import AnyGame
from engine.quiz.question import LETTERS
from engine.show.decide import LONGEST_TYPED_ANSWER
from engine.show.events import Step
from engine.show.views import OwnView, RoomView, Tally
from engine.words.text import joined, listed
from engine.words.translation import _, ngettext
from frontends.scene.presenting.game_folders import presenter_class
from frontends.scene.toolkit.report import Report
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
    """How the moves are laid out: as "choices", "typed", "decision" or "cases"."""
    moves: tuple[_Move, ...] = ()


class PhonePages:
    """The pages of all phones at one moment of a show, in the language in use."""

    def __init__(self, room: RoomView, game: AnyGame) -> None:
        self._room, self._game, self._presenter = room, game, phone_presenter_for(game)

    def page(self, own: OwnView, own_game: Any, grades: Report | None) -> dict[str, Any]:
        """`own_game` is the game's view with this person's decisions, if they play it."""
        room, presenter, card = self._room, self._presenter, self._card(own, own_game)
        is_playing = room.step is not Step.LOBBY and not room.is_between_games
        receipt, notes, review = _receipt(own, card), self._notes(own, own_game), _review(grades)
        sentences = card.heading, card.figure, *card.lines, receipt, *notes, *review["lines"]
        suspense = presenter.suspense(room.game)
        if room.step is Step.ENDED:
            suspense = Suspense(suspense.step, 0.0)
        return {
            "text": [*filter(None, sentences), *(joined(*row) for row in _grade_texts(review))],
            "moves": [move._asdict() for move in card.moves],
            "is_over": room.step is Step.ENDED,
            "title": _(room.header.rules.name),
            "heading": card.heading,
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
            lines = (
                result.heading if result and result.tone else news,
                presenter.about_pick(room.game),
            )
            moves = tuple(_Move(case, case) for case in room.possible)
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
        if moves := tuple(map(_Move, room.possible, room.question.choices)):
            return _Card(room.question.text, kind="choices", moves=moves)
        return _Card(room.question.text, kind="typed", moves=(_Move(TYPED, _("Send")),))

    def _result(self, own: OwnView, tally: Tally) -> _Card:
        if tally.question is None:
            split = self._presenter.split(self._room.game, tally.counts)
            unanswered = _("You gave no answer.") if own.closed_answer == "" else ""
            return _Card(split.sentence, (split.heading, unanswered))
        choices = dict(zip(LETTERS, tally.question.choices, strict=False))
        right = [choices.get(answer, answer) for answer in tally.right_answers]
        lines = tally.question.text, _("Answer: {answer}", answer=listed(right, "or"))
        if tally.is_withdrawn:
            return _Card(_("This question does not count."), lines)
        if own.was_right:
            return _Card(_("You were right!"), lines, tone="yes")
        if own.closed_answer:
            return _Card(_("Not this time."), lines, tone="no")
        return _Card(_("You gave no answer."), lines)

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


def _receipt(own: OwnView, card: _Card) -> str:
    if not own.is_asked or own.answer is None:
        return ""
    labels = {} if card.kind == "typed" else {move.id: move.label for move in card.moves}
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
