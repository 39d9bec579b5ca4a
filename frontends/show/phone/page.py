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
from engine.words.translation import _
from frontends.screens.presenting.game_folders import presenter_class
from frontends.screens.toolkit.report import Report
from frontends.show.phone import results as phone_results
from frontends.show.phone.text import answer_rows, answer_sentences, question_fields
from frontends.show.phone.types import AnswerRow, Headline, Move, Page
from frontends.show.presenters import host_presenter_for, phone_presenter_for
from frontends.show.room_screens.slides import question_number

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
    """How the moves are laid out: "decision", "cases", "prizes", or a question's control."""
    moves: tuple[_Move, ...] = ()
    question: Asked | None = None
    answers: Sequence[AnswerRow] = ()
    """The person's own answer to that question and the right one, once it has closed."""


class PhonePages:
    """The pages of all phones at one moment of a show, in the language in use."""

    def __init__(self, room: RoomView, game: AnyGame) -> None:
        self._room, self._game, self._presenter = room, game, phone_presenter_for(game)
        self._is_playing = room.step is not Step.LOBBY and not room.is_between_games
        self._news = self._presenter.news(room.game, room.picks) if self._is_playing else []

    def page(self, own: OwnView, own_game: Any, grades: Report | None) -> Page:
        """One person's page.

        `own_game` is the game's view with this person's decisions, if they play it.
        """
        room, card = self._room, self._card(own, own_game)
        latest = self._news[-1] if self._news else None
        page: Page = {
            "text": [],
            "moves": [Move(id=move.id, label=move.label, tone=move.tone) for move in card.moves],
            "is_over": room.is_over,
            "news": Headline(heading=latest.heading, figure=latest.figure) if latest else None,
            "progress": question_number(room) if card.question else "",
            "heading": card.heading,
            "question": question_fields(card.question, bool(card.moves)) if card.question else None,
            "answers": list(card.answers),
            "figure": card.figure,
            "lines": list(filter(None, card.lines)),
            "tone": card.tone,
            "kind": card.kind,
            "longest": LONGEST_TYPED_ANSWER,
            "chosen": own.answer,
            "is_for_fun": own.is_asked_for_fun,
            "receipt": _receipt(own, card),
            "share": phone_results.share_line(own.share),
            "notes": list(filter(None, self._notes(own, own_game))),
            "board": list(self._presenter.board(room.game)) if self._is_playing else [],
            "corrections": phone_results.corrections(own),
            "review": phone_results.review(grades),
        }
        return {**page, "text": self._sentences(page)}

    def _sentences(self, page: Page) -> list[str]:
        """All that a page says, for a phone that is a program."""
        question = page["question"]["text"] if page["question"] else ""
        card = page["progress"], page["heading"], question, page["figure"], *page["lines"]
        sentences = [*card, *answer_sentences(page["answers"]), page["receipt"], page["share"]]
        news = [one.sentence for one in self._news if one.sentence not in sentences]
        sentences += *page["notes"], *news, *phone_results.sentences(page)
        return list(filter(None, sentences))

    def _card(self, own: OwnView, own_game: Any) -> _Card:
        room, presenter = self._room, self._presenter
        if room.step is Step.LOBBY:
            return _Card(_("You are in, {name}!", name=own.greeting), (_("The show starts soon."),))
        if room.step is Step.ENDED:
            return self._finale(own)
        if room.step is Step.STANDINGS:
            if own_game is None:
                return _Card(_("That's the game!"), (_("You play from the next game."),))
            ending = presenter.own_ending(own_game)
            return _Card(ending.title, ending.lines, ending.figure)
        if own.is_asked:
            return self._question()
        if own.is_asked_for_fun:
            about = _("This is just for fun. Your deal stands.")
            return self._question()._replace(heading=_("Would you deal now?"), lines=(about,))
        if own.is_picking:
            moves = tuple(_Move(case, case) for case in room.possible)
            lines = (presenter.about_pick(room.game),)
            return _Card(_("It is your pick!"), lines, kind="cases", moves=moves)
        if room.tally:
            return self._result(own, room.tally)
        if room.is_picking:
            return _Card(_("{name} is picking a case.", name=room.whose_turn))
        if room.are_answers_open:
            return _Card(_("The others are deciding."))
        return _Card(_("Watch the big screen."), tuple(one.sentence for one in self._news[-1:]))

    def _finale(self, own: OwnView) -> _Card:
        room, places = self._room, phone_results.places(own.standing)
        if own.is_picking:
            moves = tuple(_Move(str(number), name) for number, name in room.prizes_left)
            return _Card(_("Choose your prize!"), places[:1], kind="prizes", moves=moves)
        total = _("Your total is {total}.", total=self._total(own))
        if own.standing and own.standing.prize:
            return _Card(_("Your prize"), (total, *places), own.standing.prize)
        if room.is_picking:
            return _Card(_("{name} is choosing a prize.", name=room.whose_turn), (total, *places))
        has_place = own.standing and own.standing.place
        return _Card(_("The show is over."), places, self._total(own) if has_place else "")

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
            total = _("Your total is {total}.", total=self._total(own))
            return [total, *phone_results.places(own.standing)]
        if not self._is_playing:
            return []
        notes = self._passing_result(own)
        if own_game is None:
            return [
                *notes,
                _("The offers were over when you joined, so you play from the next game."),
            ]
        return [*notes, *self._presenter.about_deal(own_game)]

    def _passing_result(self, own: OwnView) -> list[str]:
        """The last result, which stays below the next question if it did not hold the show up."""
        tally = self._room.tally
        if not (tally and tally.question and (own.is_asked or own.is_picking)):
            return []
        result = self._result(own, tally)
        return [result.heading, readable(tally.question.text), *answer_sentences(result.answers)]

    def _total(self, own: OwnView) -> str:
        score = own.standing.score if own.standing else 0
        return host_presenter_for(self._game).total(self._room.game, score)


def _receipt(own: OwnView, card: _Card) -> str:
    if own.answer is None:
        return ""
    labels = {move.id: move.label for move in card.moves if move.id != TYPED}
    return _(
        "Received: {answer}. You can still change it.", answer=labels.get(own.answer, own.answer)
    )
