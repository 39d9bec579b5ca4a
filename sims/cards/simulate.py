"""Deals and scores every play, and sets the estimates beside the exact values."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from operator import add
from os import PathLike

import numpy as np
from attrs import evolve, frozen

from engine.amounts.cents import Cents, ExactCents
from engine.core.dealer import Draw, derive_seed
from engine.errors import BadRequest
from engine.games.cards.deck import DECK
from engine.games.cards.plugin import GAME
from engine.games.cards.rules import CardRules
from engine.store.rules.setups import find_setup
from sims.array_dealer import BLOCK, ArrayDealer
from sims.cards.bankroll import BankrollStudy
from sims.cards.exact import exact_chances
from sims.cards.paytable import Games, PaytableOdds
from sims.cards.scoring import paying_hands
from sims.intervals import bounded_mean_interval
from sims.parallel.runner import Runner

_FIRST_CHUNK, _LARGEST_CHUNK = 100, 16 * BLOCK


@frozen
class CardResult:
    """One game on one dealer. Intervals are 95% ones."""

    game: str
    dealer: str
    plays: int
    wins: int
    win_rate: float
    win_rate_low: float
    win_rate_high: float
    exact_win_rate: Fraction | None
    mean_payout: Cents
    mean_payout_low: Cents
    mean_payout_high: Cents
    exact_mean_payout: ExactCents | None
    stake: Cents
    net: Cents
    house_edge: float
    exact_house_edge: Fraction | None
    currency: str
    seed: int


@frozen
class CardStudy:
    """The results of a study, which the command, the menu, the library and the charts all show."""

    games: Games
    seed: int
    results: tuple[CardResult, ...]
    histories: tuple[tuple[CardResult, ...], ...]
    """For each result, how it stood as the plays grew."""
    finished: bool
    paytables: tuple[PaytableOdds, ...] = ()
    """The exact odds for each result, once they have been asked for."""
    bankrolls: BankrollStudy | None = None


@frozen
class _Chunk:
    """The plays from `start` of every game, so that a run cut short has as many of each."""

    games: Games
    start: int
    size: int
    seed: int

    def run(self) -> list[Counter[int]]:
        return [self._payouts(name, rules) for name, rules in self.games]

    def _payouts(self, name: str, rules: CardRules) -> Counter[int]:
        """How often each amount was paid."""
        dealer = ArrayDealer(
            derive_seed(self.seed, f"cards/{rules.cards}/{rules.dealer}", self.start)
        )
        draw, payouts = Draw("hand", 0, len(DECK), rules.cards, rules.decks), Counter[int]()
        for done in range(0, self.size, BLOCK):
            hands = dealer.deal(draw, min(BLOCK, self.size - done))
            for line, paid in zip(rules.pays, paying_hands(rules, hands), strict=True):
                payouts[line.amount] += int(np.count_nonzero(paid))
        payouts[0] = self.size - payouts.total()
        return payouts


def on_each_dealer(
    games: Iterable[str | PathLike[str]], decks: str | None, ace: str | None
) -> Games:
    """Each game, by default all six, on the single and the infinite deck and any shoe."""
    rows = []
    for setup in map(find_setup, dict.fromkeys(games) or GAME.presets):
        if not isinstance(setup.rules, CardRules):
            raise BadRequest(
                f"{setup.name} is not a card game. `dealhouse bots` simulates any game."
            )
        rules = setup.with_options(decks=decks, ace=ace).rules
        rows += [
            (setup.name, evolve(rules, decks=count))
            for count in dict.fromkeys([1, None, rules.decks])
        ]
    return rows


def simulate(games: Games, plays: int, seed: int, runner: Runner) -> CardStudy:
    """Simulates the games.

    Each game's figures depend on the seed, and not on its name or what is listed with it.
    """
    exact = [exact_chances(rules) for _, rules in games]
    points = [[Counter[int]() for _ in games]]

    def take(payouts: list[Counter[int]]) -> None:
        # Only points a tenth apart are kept, so that memory does not grow with the plays.
        is_close = len(points) > 1 and points[-1][0].total() < 1.1 * points[-2][0].total()
        latest = list(map(add, points[-1], payouts))
        if is_close:
            points[-1] = latest
        else:
            points.append(latest)

    finished = runner.run(_chunks(games, plays, seed), plays, take)
    histories = tuple(
        tuple(_result(*games[row], payouts, exact[row], seed) for payouts in history)
        for row, history in enumerate(zip(*points[1:], strict=True))
    )
    return CardStudy(games, seed, tuple(history[-1] for history in histories), histories, finished)


def _chunks(games: Games, plays: int, seed: int) -> Iterator[_Chunk]:
    """Splits the plays into chunks.

    They start small, to show the estimates converging. Even sizes are quicker to deal.
    """
    done = 0
    while done < plays:
        size = min(max(_FIRST_CHUNK, done // 4 * 2), _LARGEST_CHUNK, plays - done)
        yield _Chunk(games, done, size, seed)
        done += size


def _result(
    name: str, rules: CardRules, payouts: Counter[int], chances: list[Fraction] | None, seed: int
) -> CardResult:
    plays = payouts.total()
    wins = plays - payouts[0]
    mean = sum(amount * count for amount, count in payouts.items()) / plays
    win_low, win_high = bounded_mean_interval({1: wins, 0: payouts[0]}, 1)
    low, high = bounded_mean_interval(payouts, max(line.amount for line in rules.pays))
    exact_mean = sum(c * line.amount for c, line in zip(chances or (), rules.pays, strict=False))
    return CardResult(
        game=name,
        dealer=rules.dealer,
        plays=plays,
        wins=wins,
        win_rate=wins / plays,
        win_rate_low=win_low,
        win_rate_high=win_high,
        exact_win_rate=Fraction(sum(chances)) if chances else None,
        mean_payout=mean,
        mean_payout_low=low,
        mean_payout_high=high,
        exact_mean_payout=Fraction(exact_mean) if chances else None,
        stake=rules.stake,
        net=mean - rules.stake,
        house_edge=1 - mean / rules.stake,
        exact_house_edge=1 - Fraction(exact_mean, rules.stake) if chances else None,
        currency=rules.currency,
        seed=seed,
    )
