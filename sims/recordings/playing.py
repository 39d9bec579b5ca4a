"""Playing a written record through the real engine, with the recording in the banker's seat."""

import attrs

from engine.core.game import Command, Drawn, Seat
from engine.core.header import Occupant, Origin, Seats, Setup, new_header
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases.imported_narration import CASES
from engine.games.briefcases.twists import counter, early_swap, gamble
from engine.games.briefcases.view import Phase, View
from sims.recordings.layout import layout_of
from sims.recordings.records import BadRecord, Record, Step

_RECORDING = Occupant("recording")
_BANKERS_STEPS = ("offer", "swap offer", "gamble offer", "accept", "refuse")
_COMMANDS: dict[str, Command] = {
    "deal": do.Deal(),
    "no deal": do.NoDeal(),
    "no answer": do.LeaveUnanswered(),
    "keep": do.Keep(),
    "swap": do.Swap(),
    "swap offer": early_swap.OfferSwap(),
    "gamble offer": gamble.OfferGamble(),
    "gamble": gamble.Gamble(),
    "stick": gamble.Stick(),
    "accept": counter.AnswerCounter(True),
    "refuse": counter.AnswerCounter(False),
}


def play_record(setup: Setup, name: str, record: Record, source: str) -> Table:
    player, steps, unrecorded = record
    if all(step.case is None for step in steps):
        numbers = iter(range(1, len(steps) + 1))
        steps = [step._replace(case=next(numbers)) if step.is_pick else step for step in steps]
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
        contestant=player.name,
        details=player.details,
    )
    table = Table(setup.game, header)
    table.submit(Seat.DEALER, Drawn(layout_of(setup.rules, steps)))
    for place, step in enumerate(steps):
        is_for_fun = table.view.deal is not None
        if is_for_fun and all(map(_only_tells_what_was_held, steps[place:])):
            break
        try:
            _submit(table, step)
        except IllegalMove as error:
            raise BadRecord(step.row, f'"{step.kind}" breaks the rules here. {error}') from None
    if table.game.wrap_up(table.view):
        table.submit(Seat.PLAYER, do.RevealAll())
    if table.turn is not None:
        raise BadRecord(steps[-1].row, "the record ends before the game is settled")
    return table


def _only_tells_what_was_held(step: Step) -> bool:
    """Whether a step only shows a case's prize. After a deal, such steps are left to the reveal."""
    return step.kind in ("open", "keep") or (step.kind == "offer" and step.amount is None)


def _submit(table: Table, step: Step) -> None:
    view, seat = table.view, Seat.BANKER if step.kind in _BANKERS_STEPS else Seat.PLAYER
    if not (step.is_pick or (step.kind == "swap" and view.phase is Phase.SWAPPING_EARLY)):
        _check_cells(table, step)
    if view.deal and view.phase is Phase.CALLING and step.kind == "open":
        table.submit(Seat.BANKER, do.SkipOffer())
    if seat is Seat.BANKER and table.turn is Seat.PLAYER and not table.game.can_interrupt(view):
        raise IllegalMove(f"Expected: {table.game.ask(view)}")
    if command := _command(view, step):
        table.submit(seat, command)


def _command(view: View, step: Step) -> Command | None:
    """The command for a step, or None for a step of the play for fun that says nothing."""
    match step:
        case Step(kind="choose" | "open", case=int(case)):
            return do.ChooseCase(case) if step.kind == "choose" else do.OpenCase(case)
        case Step(kind="offer", amount=int(amount)):
            return do.MakeOffer(amount, step.gift)
        case Step(kind="counter", amount=int(amount)):
            return counter.Counter(amount)
        case Step(kind="offer" | "swap offer" | "keep") if view.deal:
            return do.SkipOffer() if view.phase is Phase.CALLING and step.kind != "keep" else None
        case Step(kind="offer" | "counter"):
            raise IllegalMove("Its amount is missing.")
        case Step(kind="keep") if view.phase is Phase.SWAPPING_EARLY:
            return early_swap.RefuseSwap()
        case Step(kind="swap") if view.phase is Phase.SWAPPING_EARLY:
            if step.case is None:
                raise IllegalMove("Its case is missing.")
            return early_swap.SwapFor(step.case)
    return _COMMANDS[step.kind]


def _check_cells(table: Table, step: Step) -> None:
    """Checks an answer's case and amount, which may be left out but must not be wrong."""
    view = table.view
    case = view.closed[0] if step.kind == "swap" and view.closed else view.own
    if step.case not in (None, case):
        raise IllegalMove(f"It names case {step.case}, but the case in question is {case}.")
    right = [view.offer, *(offer.amount for offer in view.offers[-1:])]
    if step.kind in ("keep", "swap"):
        prize = table.state.layout[(case or 1) - 1]
        right = [step.amount if prize is None else view.edition.prizes[prize]]
    elif view.deal or view.phase is Phase.COUNTERED:
        right = [view.deal.worth if view.deal else counter.price_asked(view)]
    if step.kind not in ("offer", "counter") and step.amount not in (None, *right):
        money = view.edition.money
        raise IllegalMove(f"It has {money(step.amount)}, where {money(right[0])} was expected.")
