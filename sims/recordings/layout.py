"""Working out what each case held, from all that a record says."""

from engine.games.briefcases.edition import Edition
from sims.recordings.records import BadRecord, Step


def layout_of(edition: Edition, steps: list[Step]) -> tuple[int | None, ...]:
    layout: list[int | None] = [None] * edition.cases
    spare, opened, own = list(range(edition.cases)), set[int](), None
    for step in steps:
        is_swap = step.kind == "swap" and step.case is not None
        if not (step.is_pick or is_swap):
            continue
        if step.case is None or not 1 <= step.case <= edition.cases:
            raise BadRecord(step.row, f"expected a case from 1 to {edition.cases}")
        if step.case in (*opened, own):
            fault = "the player's own" if step.case == own else "open already"
            raise BadRecord(step.row, f'"{step.kind}" names case {step.case}, which is {fault}')
        if step.kind == "open":
            opened.add(step.case)
        else:
            own = step.case
        if step.amount is None and step.kind == "open":
            raise BadRecord(step.row, "the amount is missing")
        if step.amount is not None:
            layout[step.case - 1] = _prize(edition, step, layout[step.case - 1], spare)
    if len(spare) == 1:  # the last one follows from the rest
        layout[layout.index(None)] = spare[0]
    return tuple(layout)


def _prize(edition: Edition, step: Step, known: int | None, spare: list[int]) -> int:
    """The prize that a step names, which is taken out of the `spare` ones."""
    money = edition.money(step.amount or 0)
    if known is not None:
        if edition.prizes[known] != step.amount:
            earlier = edition.money(edition.prizes[known])
            raise BadRecord(step.row, f"case {step.case} holds {money} here, but {earlier} above")
        return known
    prize = next((prize for prize in spare if edition.prizes[prize] == step.amount), None)
    if prize is None:
        fault = "is in another case too" if step.amount in edition.prizes else "is not on the board"
        raise BadRecord(step.row, f"{money} {fault}")
    spare.remove(prize)
    return prize
