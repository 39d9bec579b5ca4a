"""Playing a written record through the real engine, with the recording in the banker's seat."""

import warnings

import attrs

from engine.core.game import Command, Drawn, Seat
from engine.core.header import Occupant, Origin, Seats, Setup, new_header
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.imported_narration import CASES
from sims.recordings.records import BadRecord, Record, Step

_RECORDING = Occupant("recording")
_ANSWERS: dict[str, Command] = {
    "deal": do.Deal(),
    "no deal": do.NoDeal(),
    "keep": do.Keep(),
    "swap": do.Swap(),
}


def play_record(setup: Setup, name: str, record: Record, source: str) -> Table:
    steps, unrecorded = record
    if all(step.case is None for step in steps):
        numbers = iter(range(1, len(steps) + 1))
        steps = [step._replace(case=next(numbers)) if _is_pick(step) else step for step in steps]
        unrecorded |= {CASES}
    header = attrs.evolve(
        new_header(setup, 0),
        id=name,
        seed=None,
        seats=Seats(_RECORDING, _RECORDING, _RECORDING),
        origin=Origin("import", source=source),
        unrecorded=tuple(sorted(unrecorded)),
        fingerprint=None,
        salt=None,
    )
    table = Table(setup.game, header)
    table.submit(Seat.DEALER, Drawn(_layout(setup.rules, steps)))
    for step in _playable(steps, f"{source}, game {name}"):
        try:
            _submit(table, step)
        except IllegalMove as error:
            raise BadRecord(step.row, f'"{step.kind}" breaks the rules here. {error}') from None
    if table.game.wrap_up(table.view):
        table.submit(Seat.PLAYER, do.RevealAll())
    if table.turn is not None:
        raise BadRecord(steps[-1].row, "the record ends before the game is settled")
    return table


def _is_pick(step: Step) -> bool:
    return step.kind in ("choose", "open")


def _layout(edition: Edition, steps: list[Step]) -> tuple[int | None, ...]:
    layout: list[int | None] = [None] * edition.cases
    spare, picked = list(range(edition.cases)), set()
    for step in filter(_is_pick, steps):
        if step.case is None or not 1 <= step.case <= edition.cases or step.case in picked:
            raise BadRecord(
                step.row, f"expected a case from 1 to {edition.cases} that has not been picked yet"
            )
        picked.add(step.case)
        if step.amount is None and step.kind == "open":
            raise BadRecord(step.row, "the amount is missing")
        if step.amount is not None:
            prize = next((prize for prize in spare if edition.prizes[prize] == step.amount), None)
            if prize is None:
                fault = (
                    "is in another case too"
                    if step.amount in edition.prizes
                    else "is not on the board"
                )
                raise BadRecord(step.row, f"{edition.money(step.amount)} {fault}")
            layout[step.case - 1] = prize
            spare.remove(prize)
    if len(spare) == 1:  # the last one follows from the rest
        layout[layout.index(None)] = spare[0]
    return tuple(layout)


def _playable(steps: list[Step], where: str) -> list[Step]:
    """Play for fun lasts as long as its offers are known, and the reveal does the rest."""
    deal = next((place for place, step in enumerate(steps) if step.kind == "deal"), len(steps))
    fun = steps[deal + 1 :]
    gap = next(
        (n for n, step in enumerate(fun) if step.kind == "offer" and step.amount is None), None
    )
    if gap is not None:
        for lost in (
            step for step in fun[gap:] if step.kind == "offer" and step.amount is not None
        ):
            cause = "this offer for fun is left out, as the one before it has no amount"
            warnings.warn(f"{where}, row {lost.row}: {cause}.", stacklevel=2)
        fun = fun[:gap]
    while fun and fun[-1].kind == "open":
        fun.pop()
    return steps[: deal + 1] + fun


def _check_cells(table: Table, step: Step) -> None:
    """An answer's case and amount may be left out, but must be right if they are there."""
    view = table.view
    case = view.closed[0] if step.kind == "swap" and view.closed else view.own
    if step.case not in (None, case):
        raise IllegalMove(f"It names case {step.case}, but the case in question is {case}.")
    amount = view.offer
    if step.kind in ("keep", "swap"):
        prize = table.state.layout[(case or 1) - 1]
        amount = step.amount if prize is None else view.edition.prizes[prize]
    if step.kind != "offer" and step.amount not in (None, amount):
        money = view.edition.money
        raise IllegalMove(f"It has {money(step.amount)}, where {money(amount)} was expected.")


def _submit(table: Table, step: Step) -> None:
    if not _is_pick(step):
        _check_cells(table, step)
    if step.kind == "offer":
        if step.amount is None:
            raise IllegalMove("Its amount is missing.")
        if table.turn is Seat.PLAYER:
            raise IllegalMove(f"Expected: {table.game.ask(table.view)}")
        table.submit(Seat.BANKER, do.MakeOffer(step.amount))
    elif step.kind == "keep" and table.view.deal:
        pass  # some records say so after a deal too
    elif step.case is not None and _is_pick(step):
        table.submit(
            Seat.PLAYER, (do.ChooseCase if step.kind == "choose" else do.OpenCase)(step.case)
        )
    else:
        table.submit(Seat.PLAYER, _ANSWERS[step.kind])
