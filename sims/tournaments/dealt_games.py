"""Some of a tournament's games, with their layouts and offers worked out on arrays."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.core.dealer import Draw, derive_seed
from engine.core.header import Setup
from engine.games.briefcases.bankers.formula import SteadyFormula
from engine.games.briefcases.edition import Edition
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.lifelike.offers import each_lifelike_offer, normals_of
from sims.solver.batch import Views, each_offer
from sims.solver.position import Position

DEALT_TOGETHER = 1 << 14
"""Layouts come in blocks of this many, whatever the number of games or of workers."""


class DealtGames(NamedTuple):
    """Many dealt games, each of which keeps case 1 and opens the others in order."""

    numbers: range
    layouts: Array
    offers: list[Views]

    @classmethod
    def of(cls, setup: Setup, seed: int, numbers: range) -> "DealtGames":
        """Deals the games with these `numbers`, which must lie within one block."""
        if has_layouts(setup):
            layouts = layouts_of(setup, seed, numbers)
            return cls(numbers, layouts, each_offer(Position.start_of(setup.rules), layouts))
        seeds = [seed_of_game(seed, number) for number in numbers]
        layouts = np.array(list(map(draw_of(setup).deal, seeds)), np.uint8).T
        normals = normals_of(setup.rules, seeds)
        return cls(numbers, layouts, each_lifelike_offer(setup.rules, layouts, normals))

    @property
    def own_prizes(self) -> Array:
        prizes: Array = np.take(self.offers[0].edition.prizes, self.layouts[0])
        return prizes


def has_offers_on_arrays(setup: Setup) -> bool:
    return _has_no_twists(setup) and setup.banker is None


def has_layouts(setup: Setup) -> bool:
    """Whether the layouts are dealt on arrays. They are not if a formula's noise needs a seed."""
    return _has_no_twists(setup) and isinstance(setup.rules.banker, SteadyFormula)


def seed_of_game(seed: int, number: int) -> int:
    return derive_seed(seed, "game", number)


def draw_of(setup: Setup) -> Draw:
    return setup.game.draw(setup.game.start(setup.rules))


def layouts_of(setup: Setup, seed: int, games: range) -> Array:
    block, first = divmod(games.start - 1, DEALT_TOGETHER)
    return _block_of_layouts(draw_of(setup), seed, block)[:, first : first + len(games)]


def _has_no_twists(setup: Setup) -> bool:
    return isinstance(setup.rules, Edition) and not (setup.rules.twists or setup.rules.counter)


@lru_cache(maxsize=1)
def _block_of_layouts(draw: Draw, seed: int, block: int) -> Array:
    return ArrayDealer(derive_seed(seed, "layouts", block)).deal(draw, DEALT_TOGETHER)
