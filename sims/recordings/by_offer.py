"""The layout with a row for each offer, and a column for each prize."""

from collections import Counter
from contextlib import suppress
from functools import partial

import attrs

from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.imported_narration import CASES, ORDER, SWAP
from engine.store.sheets.sheet import Row, Sheet, key_of
from engine.words.text import quoted
from sims.recordings.players import players_in
from sims.recordings.records import (
    BadRecord,
    Kind,
    Player,
    Readers,
    Record,
    Step,
    amount_at,
    check_width,
    number_at,
    rows_by_game,
)

_ANSWER = ("dealnodeal", "dealornodeal", "decision")
_ANSWERS: dict[str, Kind] = {"d": "deal", "deal": "deal", "nd": "no deal", "nodeal": "no deal"}


def fits(headings: set[str]) -> bool:
    return {"round", "bankoffer"} <= headings and not headings.isdisjoint(_ANSWER)


def readers(sheet: Sheet, edition: Edition) -> Readers:
    """Raises `BadRecord` if the sheet is for another board."""
    needed = [sheet.column("round"), sheet.column(*_ANSWER)]
    columns = [*needed, *map(sheet.column, ("bankoffer", "amountwon", "stopround"))]
    games, prizes = rows_by_game(sheet, needed), _prize_columns(sheet, edition)
    players = players_in(sheet, games, {*columns, *prizes})
    return {
        name: partial(_record, sheet, rows, edition, columns, prizes, players[name])
        for name, rows in games.items()
    }


def _record(
    sheet: Sheet,
    rows: list[Row],
    edition: Edition,
    columns: list[int | None],
    prizes: list[int],
    player: Player,
) -> Record:
    round_column, answer, offer, won, stop = columns
    rows = sorted(rows, key=lambda row: number_at(sheet, row, round_column) or 0)
    steps, in_play = [], set(range(edition.cases))
    for number, row in enumerate(rows, 1):
        check_width(sheet, row)
        if number_at(sheet, row, round_column) != number:
            raise BadRecord(
                row.number, f"expected round {number}, found {quoted(row[round_column])}"
            )
        flags = [number_at(sheet, row, column) or 0 for column in prizes]
        left = {prize for prize, flag in enumerate(flags) if flag}
        if max(flags) > 1 or not left <= in_play:
            raise BadRecord(
                row.number, "a prize's column holds 1 until it is opened, and 0 from then on"
            )
        if (kind := _ANSWERS.get(key_of(row[answer]))) is None:
            raise BadRecord(row.number, f"expected D or ND, found {quoted(row[answer])}")
        steps += [
            Step(row.number, "open", None, edition.prizes[prize])
            for prize in sorted(in_play - left)
        ]
        steps += [
            Step(row.number, "offer", None, amount_at(sheet, row, offer, edition.currency)),
            Step(row.number, kind),
        ]
        in_play = left
    last, dealt = rows[-1], steps[-1].kind == "deal"
    winnings = amount_at(sheet, last, won, edition.currency)
    if dealt and winnings not in (None, steps[-2].amount):
        raise BadRecord(last.number, "the amount won is not the offer that was taken")
    stop_round = len(rows) if dealt else len(rows) + 1
    if number_at(sheet, last, stop) not in (None, stop_round):
        raise BadRecord(
            last.number, f"the stop round is {last[stop]}, but the rows end at round {len(rows)}"
        )
    reaches_the_swap = not dealt and edition.swap and len(rows) == len(edition.rounds)
    choice = Step(last.number, "choose", None, None if dealt else winnings)
    if reaches_the_swap:
        steps.append(Step(last.number, "keep"))
        return Record(player, [choice, *steps], frozenset([CASES, ORDER, SWAP]))
    return Record(player, [choice, *steps], frozenset([CASES, ORDER]))


def _prize_columns(sheet: Sheet, edition: Edition) -> list[int]:
    """The column of each prize, in the board's order."""
    found = []
    wanted, headings = Counter(edition.prizes), attrs.evolve(sheet, is_split_at_commas=False)
    for column in range(len(sheet.headings.cells)):
        with suppress(BadRequest):
            if wanted[amount := headings.amount(sheet.headings, column, edition.currency)]:
                wanted[amount] -= 1
                found.append((amount, column))
    if missing := list(wanted.elements()):
        names = "; ".join(map(edition.money, missing[:4]))
        if len(missing) > 4:
            names += "; ..."
        raise BadRecord(
            sheet.headings.number, f"there is no column for these prizes of {edition.name}: {names}"
        )
    return [column for _, column in sorted(found)]
