"""Many hands from one purse: the chances of going broke and of ending ahead."""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

import numpy as np
from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.dealer import Draw, derive_seed
from engine.errors import BadRequest
from engine.games.cards.deck import DECK
from engine.games.cards.rules import CardRules
from sims.array_dealer import BLOCK, ArrayDealer
from sims.arrays import Array
from sims.cards.exact import exact_chances
from sims.cards.paytable import Games
from sims.cards.scoring import paying_hands
from sims.parallel.runner import Runner

MOST_HANDS = 100_000
_USUAL_PURSES, _USUAL_WORK = 20_000, 20_000_000
_MOST_EXACT_WORK, _MOST_BALANCES = 5e9, 1e7
"""The limits on time and memory for exact odds. Past either there is only the estimate."""
_CHART_POINTS = 50
_PERCENTILES = (5, 25, 50, 75, 95)


@frozen(slots=False)  # so that a result can inherit its fields
class BankrollOdds:
    bankroll: Cents
    hands: int
    purses: int
    """How many were simulated."""
    ruin: float
    ahead: float
    exact_ruin: float | None
    exact_ahead: float | None


class BankrollStudy(NamedTuple):
    odds: list[BankrollOdds]
    checkpoints: Array
    """The numbers of hands at which the purses are measured, from 0."""
    percentiles: list[dict[int, Array]]
    """For each game, the percentiles of what the first purses held at each checkpoint."""
    finished: bool


def check_bankroll(rules: CardRules, bankroll: int, hands: int) -> None:
    if bankroll < rules.stake:
        raise BadRequest(
            f"A bankroll must cover {rules.name}'s stake of {rules.money(rules.stake)}."
        )
    if hands > MOST_HANDS:
        raise BadRequest(f"A bankroll is followed for at most {MOST_HANDS:,} hands.")


def exact_odds(rules: CardRules, bankroll: int, hands: int) -> tuple[float, float] | None:
    """The exact chances of ruin and of ending ahead, or None if they are too much work."""
    unit = gcd(rules.stake, *(line.amount for line in rules.pays))
    stake = rules.stake // unit
    # Below `lowest` the stake cannot be paid. From `highest` the hands left cannot lose it all.
    lowest, highest = -min((bankroll - rules.stake) // unit, hands * stake), hands * stake + 1
    size = highest - lowest + 1
    is_too_large = size > _MOST_BALANCES or size * hands * len(rules.pays) > _MOST_EXACT_WORK
    if is_too_large or (chances := exact_chances(rules)) is None:
        return None
    gains = [line.amount // unit - stake for line in rules.pays]
    steps = list(zip([*gains, -stake], map(float, [*chances, 1 - sum(chances)]), strict=True))
    held, ruin, safe = np.zeros(size), 0.0, 0.0
    held[-lowest] = 1
    for _ in range(hands):
        after = np.zeros(size)
        for gain, chance in steps:
            start, stop = max(0, -gain), max(0, size - max(0, gain))
            after[start + gain : stop + gain] += chance * held[start:stop]
            ruin += chance * held[:start].sum()
            safe += chance * held[stop:].sum()
        held = after
    return float(ruin), float(safe + held[1 - lowest :].sum())


def simulate_bankrolls(
    games: Games, bankrolls: list[int], hands: int, plays: int, seed: int, runner: Runner
) -> BankrollStudy:
    """Simulates as many purses as `plays` hands will fill, or more if that is too few to trust."""
    purses = max(plays // hands, min(_USUAL_PURSES, _USUAL_WORK // hands))
    checkpoints = np.unique(np.linspace(0, hands, _CHART_POINTS + 1).round().astype(int))
    counts, kept = np.zeros((len(games), 3), np.int64), [list[Array]() for _ in games]

    def chunks() -> Iterator[_Chunk]:
        step = max(1, BLOCK // hands)
        for start in range(0, purses, step):
            yield _Chunk(games, bankrolls, checkpoints, start, min(step, purses - start), seed)

    def take(each_game: list[Array]) -> None:
        for row, balances in enumerate(each_game):
            if counts[row, 0] < _USUAL_PURSES:
                kept[row].append(balances)
            ends, stake = balances[:, -1], games[row][1].stake
            counts[row] += len(ends), (ends < stake).sum(), (ends > bankrolls[row]).sum()

    finished = runner.run(chunks(), purses, take)
    if not counts[:, 0].all():
        return BankrollStudy([], checkpoints, [], finished)
    odds = [
        BankrollOdds(cents, hands, played, broke / played, ahead / played, *exact)
        for (_, rules), cents, (played, broke, ahead) in zip(
            games, bankrolls, counts.tolist(), strict=True
        )
        for exact in [exact_odds(rules, cents, hands) or (None, None)]
    ]
    percentiles = [
        dict(zip(_PERCENTILES, np.percentile(balances, _PERCENTILES, axis=0), strict=True))
        for balances in map(np.concatenate, kept)
    ]
    return BankrollStudy(odds, checkpoints, percentiles, finished)


@frozen(eq=False)
class _Chunk:
    games: Games
    bankrolls: list[int]
    checkpoints: Array
    start: int
    size: int
    seed: int

    def run(self) -> list[Array]:
        pairs = zip(self.games, self.bankrolls, strict=True)
        return [self._balances(rules, bankroll) for (_, rules), bankroll in pairs]

    def _balances(self, rules: CardRules, bankroll: int) -> Array:
        hands = int(self.checkpoints[-1])
        dealer = ArrayDealer(derive_seed(self.seed, f"purses/{rules.dealer}", self.start))
        dealt = dealer.deal(Draw("hand", 0, len(DECK), rules.cards, rules.decks), self.size * hands)
        gains = np.full(self.size * hands, -rules.stake)
        for line, paid in zip(rules.pays, paying_hands(rules, dealt), strict=True):
            gains += paid * line.amount
        paths = np.column_stack([np.full(self.size, bankroll), gains.reshape(self.size, hands)])
        is_broke = paths.cumsum(axis=1, out=paths) < rules.stake
        last_hands = np.where(is_broke.any(axis=1), is_broke.argmax(axis=1), hands)
        return np.take_along_axis(paths, np.minimum(self.checkpoints, last_hands[:, None]), axis=1)
