"""A tournament, in which every bot meets the same layouts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations

import numpy as np
from attrs import Factory, define, frozen

from engine.core.header import Occupant, Setup
from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.bots.bot import only_deals, runs_on_arrays
from sims.bots.failures import BotFailed
from sims.bots.named_bots import NamedBot
from sims.parallel.runner import Runner
from sims.solver.position import MOST_EXACT
from sims.taste import Taste
from sims.tournaments.dealt_games import (
    DEALT_TOGETHER,
    DealtGames,
    has_layouts,
    has_offers_on_arrays,
)
from sims.tournaments.matches import Match
from sims.tournaments.outside_offers import can_be_asked_ahead, with_his_offers
from sims.tournaments.tally import Tally
from sims.verdict.situation import assumption, is_lifelike

_FEWEST_AT_ONCE, _MOST_BY_EVENTS, _MOST_BY_OFFERS = 4, 256, 4096


@define
class Totals:
    tallies: dict[str, Tally] = Factory(dict)
    gaps: Counter[frozenset[str]] = Factory(Counter)
    """For each pair of bots, the sum of the squared differences in their winnings."""
    failures: dict[str, BotFailed] = Factory(dict)

    def add(self, other: "Totals") -> None:
        self.failures = other.failures | self.failures
        self.gaps.update(other.gaps)
        self.tallies = {
            name: self.tallies[name] + tally if name in self.tallies else tally
            for name, tally in other.tallies.items()
            if name not in self.failures
        }


@frozen
class Tournament:
    setup: Setup
    bots: tuple[NamedBot, ...]
    seed: int
    taste: Taste

    def __attrs_post_init__(self) -> None:
        """Checks the taste now, as it is first used only after all the games have been played."""
        rules = self.setup.rules
        self.taste.check_defined_for(rules.prizes[0] if isinstance(rules, Edition) else 0)

    def match(self, bot: NamedBot) -> Match:
        return Match(self.setup, self.seed, bot.name, bot.load(self.setup, self.taste))

    def is_all_on_arrays(self) -> bool:
        """Whether all bots play on arrays. It loads each, so a bad one is found before any game."""
        bots = [self.match(bot).bot for bot in self.bots]
        is_dealt_on_arrays = has_offers_on_arrays(self.setup) and has_layouts(self.setup)
        return is_dealt_on_arrays and all(map(runs_on_arrays, bots))

    def is_played_by_offers(self, bot: NamedBot) -> bool:
        """Whether its games can be dealt and their offers made before it is asked anything."""
        if self.setup.banker and bot.built_in in ("optimal", "myopic"):
            return False  # their arrays know only the formula's offers
        are_offers_known = has_offers_on_arrays(self.setup) or can_be_asked_ahead(self.setup)
        return are_offers_known and only_deals(self.match(bot).bot)

    def deal(self, games: range) -> DealtGames | None:
        """Deals some games, or returns None if an outside banker's offers need a table."""
        dealt = DealtGames.of(self.setup, self.seed, games)
        return with_his_offers(self.setup, self.seed, dealt) if self.setup.banker else dealt

    @property
    def caveats(self) -> list[str]:
        """A sentence for each solving bot that has no exact plan for the banker that it faces."""
        edition, outside = self.setup.rules, self.setup.banker
        banker, notes = Occupant("bot", outside.name) if outside else None, []
        for bot in self.bots:
            if bot.built_in not in ("optimal", "myopic"):
                continue
            if note := assumption(edition, banker):
                notes.append(f"{bot.name} does not play its best here. {note}")
            elif is_lifelike(edition) and bot.built_in == "myopic":
                notes.append(
                    f"{bot.name} does not play its best here. It expects the usual offers, and "
                    "not the lifelike banker's."
                )
            elif is_lifelike(edition):
                notes.append(
                    f"{bot.name} plays by an estimate from simulated games, as the lifelike "
                    "banker cannot be solved."
                )
        return notes

    def play(self, games: range, runner: Runner) -> tuple[Totals, bool]:
        """The totals, and whether the run was finished."""
        totals = Totals()
        return totals, runner.run(self._chunks(games, totals), len(games), totals.add)

    def _chunks(self, games: range, totals: Totals) -> Iterator["_Chunk"]:
        on_arrays, start = self.is_all_on_arrays(), games.start
        by_offers = all(map(self.is_played_by_offers, self.bots))
        most = _MOST_BY_OFFERS if by_offers else _MOST_BY_EVENTS
        while start < games.stop and len(totals.failures) < len(self.bots):
            # A bot may be slow, so begin with little.
            size = min(max(_FEWEST_AT_ONCE, (start - games.start) // 4), most)
            to_block_end = DEALT_TOGETHER - (start - 1) % DEALT_TOGETHER
            stop = min(start + (to_block_end if on_arrays else min(size, to_block_end)), games.stop)
            yield _Chunk(self, range(start, stop), frozenset(totals.failures))
            start = stop


def default_bots(setup: Setup) -> tuple[str, ...]:
    if not isinstance(setup.rules, Edition):
        return ("random",)
    solving = ("myopic", "optimal") if setup.rules.cases <= MOST_EXACT else ()
    return ("never", "random", f"round:{(len(setup.rules.rounds) + 1) // 2}", "share:90", *solving)


@frozen
class _Chunk:
    tournament: Tournament
    games: range
    failed: frozenset[str]

    @property
    def size(self) -> int:
        return len(self.games)

    def run(self) -> Totals:
        setup, totals, winnings = self.tournament.setup, Totals(), {}
        rounds = len(setup.rules.rounds) if isinstance(setup.rules, Edition) else 0
        dealt = cache(partial(self.tournament.deal, self.games))
        for bot in self.tournament.bots:
            if bot.name in self.failed:
                continue
            match = self.tournament.match(bot)
            try:
                if not self.tournament.is_played_by_offers(bot) or (games := dealt()) is None:
                    won, deal_rounds = match.through_events(self.games)
                elif runs_on_arrays(match.bot):
                    won, deal_rounds = match.on_arrays(games)
                else:
                    won, deal_rounds = match.offer_by_offer(games)
            except BotFailed as failure:
                totals.failures[bot.name] = failure
            else:
                winnings[bot.name] = won.astype(np.float64)
                totals.tallies[bot.name] = Tally.of(won, deal_rounds, rounds)
        totals.gaps.update(_squared_gaps(winnings))
        return totals


def _squared_gaps(winnings: dict[str, Array]) -> dict[frozenset[str], int]:
    pairs: Sequence[tuple[str, str]] = list(combinations(winnings, 2))
    return {
        frozenset(pair): round(np.square(winnings[pair[0]] - winnings[pair[1]]).sum())
        for pair in pairs
    }
