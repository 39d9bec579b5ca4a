"""One bot playing some of a tournament's games: through the real table, or on arrays.

A test holds the two ways to the same winnings, game by game.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import attrs
import numpy as np
from attrs import frozen

from engine.core.dealer import Draw, derive_seed
from engine.core.game import Command, Drawn, GameEnded, Seat
from engine.core.header import Occupant, Origin, Setup, new_header
from engine.core.table import Table, automatic_move
from engine.errors import BrokenPlugin, IllegalMove
from engine.games.briefcases.bankers.formula import SteadyFormula
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.bots.bot import array_of_choices, player_for
from sims.bots.failures import BotFailed, explain, failure
from sims.bots.rng import ArrayRandom, key_of_bot
from sims.solver.batch import Views

DEALT_TOGETHER = 1 << 14
"""Layouts come in blocks of this many, whatever the number of games or of workers."""
MOST_MOVES = 100_000


@frozen
class Match:
    """Games are numbered from 1."""

    setup: Setup
    seed: int
    name: str
    bot: Any

    @property
    def key(self) -> int:
        return key_of_bot(self.seed, self.name)

    def through_events(self, games: range) -> tuple[Array, Array]:
        """The winnings of each game, and the round of its deal, or 0."""
        results = [(game.winnings, _deal_round(game.view)) for game in self._play(games)]
        winnings, rounds = np.array(results, np.int64).T
        return winnings, rounds

    def recorded(self, number: int) -> Table:
        """One game at a table, with a header that is fit to save."""
        header = new_header(self.setup, self._seed_of(number), Occupant("bot", self.name))
        if has_layouts(self.setup):
            seats = attrs.evolve(header.seats, dealer=Occupant("recording"))
            header = attrs.evolve(header, seats=seats, seed=None, fingerprint=None, salt=None)
        origin = Origin("bot", source=f"seed {self.seed}, game {number}")
        table = Table(self.setup.game, attrs.evolve(header, origin=origin))
        table.banker = self.setup.banker
        (played,) = self._play(range(number, number + 1))
        for seat, command in played.moves:
            table.submit(seat, command)
        return table

    def on_arrays(self, games: range, own: Array, offers: list[Views]) -> tuple[Array, Array]:
        winnings, rounds = own.copy(), np.zeros(len(games), np.uint8)
        rng = ArrayRandom(self.key, games)
        try:
            bot = self.bot() if isinstance(self.bot, type) else self.bot
            for views in offers:
                deals = array_of_choices(bot(views, rng), len(games))
                (dealing,) = (deals & (rounds == 0)).nonzero()
                winnings[dealing], rounds[dealing] = views.offer[dealing], views.round
        except (Exception, SystemExit) as error:
            self.through_events(games[:100])  # which names the position, if it fails there too
            position = f"It was playing games {games.start:,} to {games[-1]:,} at once, on arrays."
            raise BotFailed(games.start, position, explain(error), games[-1]) from None
        return winnings, rounds

    def _seed_of(self, number: int) -> int:
        return derive_seed(self.seed, "game", number)

    def _play(self, games: range) -> Iterator["_Played"]:
        """The game's own decide and evolve. It needs no table, as nothing is saved or undone."""
        game, key, outside = self.setup.game, self.key, self.setup.banker
        start = game.start(self.setup.rules)
        may_interrupt = outside or getattr(self.setup.rules, "twists", False)
        layouts = (
            layouts_of(self.setup, self.seed, games).T.tolist() if has_layouts(self.setup) else []
        )
        for place, number in enumerate(games):
            state, seed, commands, seats = (
                start,
                self._seed_of(number),
                list[Command](),
                list[Seat](),
            )
            banker = outside.for_one_game() if outside else None
            try:
                player = player_for(self.bot, game, key, number)
                while (seat := game.turn(state)) is not None:
                    command: Command | None = None
                    if layouts and not commands:
                        command = Drawn(tuple(layouts[place]))
                    elif seat is not Seat.PLAYER or may_interrupt:
                        command = automatic_move(game, state, seed, len(commands), banker)
                    seats.append(Seat.BANKER if command and seat is Seat.PLAYER else seat)
                    command = command or player(game.view(state))
                    for event in game.decide(state, command):
                        state = game.evolve(state, event)
                    commands.append(command)
                    if len(commands) > MOST_MOVES:
                        raise IllegalMove(f"it had not finished after {MOST_MOVES:,} moves")
            except BrokenPlugin:
                raise
            except (Exception, SystemExit) as error:
                raise failure(game, game.view(state), number, error) from None
            assert isinstance(event, GameEnded)
            yield _Played(list(zip(seats, commands, strict=True)), game.view(state), event.winnings)


class _Played(NamedTuple):
    moves: list[tuple[Seat, Command]]
    view: Any
    winnings: int


def has_layouts(setup: Setup) -> bool:
    """Whether the layouts are dealt on arrays. They are not if a formula's noise needs a seed."""
    rules = setup.rules
    is_steady = isinstance(rules, Edition) and isinstance(rules.banker, SteadyFormula)
    return is_steady and not (rules.twists or rules.counter)


def has_offers_on_arrays(setup: Setup) -> bool:
    return has_layouts(setup) and setup.banker is None


def layouts_of(setup: Setup, seed: int, games: range) -> Array:
    """`games` must lie within one block."""
    block, first = divmod(games.start - 1, DEALT_TOGETHER)
    draw = setup.game.draw(setup.game.start(setup.rules))
    return _block_of_layouts(draw, seed, block)[:, first : first + len(games)]


@lru_cache(maxsize=1)
def _block_of_layouts(draw: Draw, seed: int, block: int) -> Array:
    return ArrayDealer(derive_seed(seed, "layouts", block)).deal(draw, DEALT_TOGETHER)


def _deal_round(view: Any) -> int:
    return view.deal.round if isinstance(view, View) and view.deal else 0
