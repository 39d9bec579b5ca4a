"""What one phone shows, as plain data."""

from typing import Any, NamedTuple

from engine.core.game import AnyGame
from engine.show.crowd import LONGEST_TYPED_ANSWER
from engine.show.phones.views import PhoneView, Tally
from engine.show.plan import LETTERS
from engine.words.text import joined, listed
from engine.words.translation import _, ngettext
from frontends.scene.phones.phone_presenter import PhonePresenter, phone_presenter_for
from frontends.scene.presenting.game_folders import presenter_class
from frontends.scene.toolkit.report import Report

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


def page_of(view: PhoneView, game: AnyGame, grades: Report | None) -> dict[str, Any]:
    presenter = phone_presenter_for(game)
    card, is_playing = _card(view, game, presenter), view.is_started and not view.is_over
    receipt = _receipt(view, card)
    notes = _notes(view, presenter) if is_playing else _standing(view)
    review = _review(view, grades)
    sentences = card.heading, card.figure, *card.lines, receipt, *notes, *review["lines"]
    shows_board = is_playing and view.question is None
    return {
        "text": [*filter(None, sentences), *(joined(*row) for row in _grade_texts(review))],
        "moves": [move._asdict() for move in card.moves],
        "name": view.name,
        "team": view.team,
        "title": _(view.header.rules.name),
        "heading": card.heading,
        "figure": card.figure,
        "lines": list(filter(None, card.lines)),
        "tone": card.tone,
        "kind": card.kind,
        "longest": LONGEST_TYPED_ANSWER,
        "chosen": view.answer if view.is_asked else None,
        "receipt": receipt,
        "notes": notes,
        "board": presenter.board(view.game) if shows_board else (),
        "suspense": presenter.suspense(view.game)._asdict(),
        "review": review,
    }


def _card(view: PhoneView, game: AnyGame, presenter: PhonePresenter) -> _Card:
    if not view.is_started:
        return _Card(_("You are in, {name}!", name=view.name), (_("The show starts soon."),))
    if view.is_over:
        return _ending(view, presenter)
    news = presenter.news(view.game)
    result = _result(view, view.tally, presenter) if view.tally else None
    if view.is_picking:
        lines = (
            (result.heading if result and result.tone else news),
            presenter.about_pick(view.game),
        )
        moves = tuple(_Move(case, case) for case in view.possible)
        return _Card(_("It is your pick!"), lines, kind="cases", moves=moves)
    if view.is_asked and view.question:
        moves = tuple(map(_Move, view.possible, view.question.choices))
        if not moves:
            return _Card(view.question.text, kind="typed", moves=(_Move(TYPED, _("Send")),))
        return _Card(view.question.text, kind="choices", moves=moves)
    if view.is_asked:
        dialog = presenter.decision(view.game, shows_mean=view.shows_mean)
        legal = presenter_class(game)(game, view.header).moves(view.game)
        moves = tuple(_Move(move.id, move.label, move.tone) for move in legal)
        return _Card(dialog.title, dialog.lines, dialog.figure, kind="decision", moves=moves)
    if result:
        return result
    if view.picker is not None:
        return _Card(_("{name} is picking a case.", name=view.picker), (news,))
    if view.is_ballot_open:
        return _Card(_("The others are deciding."))
    return _Card(_("Watch the big screen."), (news,))


def _result(view: PhoneView, tally: Tally, presenter: PhonePresenter) -> _Card:
    if tally.question is None:
        split = presenter.split(view.game, tally.counts)
        unanswered = _("You gave no answer.") if view.closed_answer == "" else ""
        return _Card(split.sentence, (split.heading, unanswered))
    choices = dict(zip(LETTERS, tally.question.choices, strict=False))
    right = [choices.get(answer, answer) for answer in tally.right_answers]
    lines = tally.question.text, _("Answer: {answer}", answer=listed(right, "or"))
    if view.was_right:
        return _Card(_("You were right!"), lines, tone="yes")
    if view.closed_answer:
        return _Card(_("Not this time."), lines, tone="no")
    return _Card(_("You gave no answer."), lines)


def _ending(view: PhoneView, presenter: PhonePresenter) -> _Card:
    if view.own_game is None:
        return _Card(_("That's the game!"), (_("You play from the next game."),))
    dialog = presenter.own_ending(view.own_game)
    return _Card(dialog.title, dialog.lines, dialog.figure)


def _receipt(view: PhoneView, card: _Card) -> str:
    if not view.is_asked or view.answer is None:
        return ""
    labels = {} if card.kind == "typed" else {move.id: move.label for move in card.moves}
    return _(
        "Received: {answer}. You can still change it.", answer=labels.get(view.answer, view.answer)
    )


def _notes(view: PhoneView, presenter: PhonePresenter) -> list[str]:
    if view.own_game is None:
        return [_("This game had begun when you joined, so you get offers from the next one.")]
    return list(presenter.about_deal(view.own_game))


def _standing(view: PhoneView) -> list[str]:
    if (own := view.standing) is None:
        return []
    lines = [_("You are in place {place} of {people}.", place=own.place, people=view.people)]
    if view.has_quiz:
        lines.append(
            ngettext(
                "With {count} right answer, you are in place {place} in the quiz.",
                "With {count} right answers, you are in place {place} in the quiz.",
                int(own.right),
                place=own.place_by_answers,
            )
        )
    if team := view.team_standing:
        lines.append(_("Your team, {team}, is in place {place}.", team=team.name, place=team.place))
    return lines


def _review(view: PhoneView, grades: Report | None) -> dict[str, Any]:
    if not view.is_over or view.own_game is None:
        return {"lines": [], "rows": []}
    if grades is None:
        return {"lines": [_("Working it out…")], "rows": []}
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
