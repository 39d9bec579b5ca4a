"""Taking a prize off the board once a contestant has won it."""

from attrs import evolve

from engine.games.briefcases.edition import APPLAUSE, Edition
from engine.games.briefcases.view import View


def place_won(view: View) -> int | None:
    """The place on the board of the prize that a finished game paid, or None if it paid money."""
    if view.deal:
        return view.deal.amount // 100 - 1 if view.edition.ranked else None
    return next((one.prize for one in view.opened if one.case == view.own), None)


def without_prize(edition: Edition, gone: int) -> tuple[Edition, int]:
    """The edition with one prize taken off, and the prize that replaces it.

    That is another of the lowest prize that can be won again.
    """
    labels = edition.labels or (None,) * edition.cases
    board = [
        (cents, labels[place], place in edition.once) for place, cents in enumerate(edition.prizes)
    ]
    spare = next((prize for prize in board if not prize[2]), (0, APPLAUSE, False))
    board[gone] = spare
    board.sort(key=lambda prize: prize[0])
    prizes = edition.prizes if edition.ranked else tuple(cents for cents, _label, _once in board)
    banker = (edition.with_banker("share") if edition.banker.kind == "classic" else edition).banker
    if banker.step > prizes[-1]:
        banker = evolve(banker.steady, step=1)  # type: ignore[arg-type]
    names = tuple(label for _cents, label, _once in board)
    after = evolve(
        edition,
        prizes=prizes,
        labels=names if any(names) else (),
        once=tuple(place for place, prize in enumerate(board) if prize[2]),
        banker=banker,
        lifelike=None,
    )
    return after, board.index(spare)
