"""Drawing a game's secrets again, in a way that changes nothing that anyone has seen."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import zip_longest
from random import Random

from engine.core.dealer import Draw
from engine.core.game import Command, Drawn, SealedEvent
from engine.core.table import Table
from engine.errors import IllegalMove

_MOST_TRIES = 1000
"""How often each value is tried.

A value that nothing can replace has been seen, and so it stays.
"""


def with_secrets_redrawn(table: Table, rng: Random) -> list[Command]:
    """The commands of the game so far, with each secret draw made again."""
    game, commands = table.game, [move.command for move in table.moves]
    seen = list(_public_history(table, commands))

    def looks_the_same(place: int, values: list[int]) -> bool:
        changed = [*commands[:place], Drawn(tuple(values)), *commands[place + 1 :]]
        try:
            return all(
                new == old for new, old in zip_longest(_public_history(table, changed), seen)
            )
        except IllegalMove:
            return False

    state = game.start(table.header.rules)
    for place, move in enumerate(table.moves):
        if isinstance(move.command, Drawn) and move.is_sealed and None not in move.command.values:
            values = [value or 0 for value in move.command.values]
            redrawn = _redrawn(game.draw(state), values, partial(looks_the_same, place), rng)
            commands[place] = Drawn(tuple(redrawn))
        state = reduce(game.evolve, move.events, state)
    return commands


def _public_history(table: Table, commands: list[Command]) -> Iterator[object]:
    game, state = table.game, table.game.start(table.header.rules)
    for command in commands:
        yield game.turn(state)
        for event in game.decide(state, command):
            state = game.evolve(state, event)
            yield None if isinstance(event, SealedEvent) else event, game.view(state)


def _redrawn(
    draw: Draw, values: list[int], is_allowed: Callable[[list[int]], bool], rng: Random
) -> list[int]:
    """A Fisher-Yates shuffle that makes only the swaps that are allowed."""
    count, undealt = len(values), list(range(draw.things)) * (draw.decks or 1)
    for value in values if draw.decks else ():
        undealt.remove(value)
    for place in range(count):
        pack = values + undealt
        others = range(place if draw.decks else count, len(pack))
        for other in rng.sample(others, min(len(others), _MOST_TRIES)):
            swapped = pack.copy()
            swapped[place], swapped[other] = pack[other], pack[place]
            if is_allowed(swapped[:count]):
                values, undealt = swapped[:count], swapped[count:] if draw.decks else undealt
                break
    return values
