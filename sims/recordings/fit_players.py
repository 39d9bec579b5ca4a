"""Each player's own risk aversion, as the range that fits all their choices."""

from collections import defaultdict
from math import isfinite

from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.header import Header
from engine.errors import DealhouseError
from engine.store.home import natural_order
from engine.words.text import as_seen
from sims.parallel.runner import OnProgress
from sims.recordings.exporting import player_of
from sims.recordings.population import Population, population_of
from sims.recordings.sample import Sample
from sims.taste import typical_tastes_for
from sims.verdict.break_even import Choice, risk_bounds


@frozen
class PlayerRisk:
    player: str
    games: int
    risk_low: float | None
    risk_high: float | None
    """None where there is no bound. For a player who is not consistent, they may be crossed."""
    consistent: bool


@frozen
class PlayerFits:
    players: tuple[PlayerRisk, ...]
    population: Population
    games: int
    decisions: int
    wealth: Cents
    myopic: bool
    from_round: int


def fit_players(
    sample: Sample,
    wealth: int = 0,
    *,
    myopic: bool = False,
    from_round: int = 1,
    on_progress: OnProgress | None = None,
) -> PlayerFits:
    by_player = _games_by_player(sample, from_round)
    if not by_player:
        raise DealhouseError(f"Nobody answered an offer in round {from_round} or later.")
    known = typical_tastes_for(sample.edition.prizes[0], wealth)
    players, ranges, decisions = [], [], 0
    for name in sorted(by_player, key=lambda name: natural_order(name.casefold())):
        choices = [choice for game in by_player[name] for choice in game]
        bounds = risk_bounds(choices, wealth, known, myopic=myopic)
        low, high = (end if isfinite(end) else None for end in (bounds.low, bounds.high))
        players.append(PlayerRisk(name, len(by_player[name]), low, high, bounds.is_consistent))
        # Somebody who wavers is taken to lie between the choices that disagree.
        ranges.append((min(bounds.low, bounds.high), max(bounds.low, bounds.high)))
        decisions += len(choices)
        if on_progress:
            on_progress(len(players) / len(by_player))
    games = sum(player.games for player in players)
    return PlayerFits(
        tuple(players), population_of(ranges), games, decisions, wealth, myopic, from_round
    )


def _games_by_player(sample: Sample, from_round: int) -> dict[str, list[list[Choice]]]:
    """Names that differ only in letter case are one player, under the first spelling."""
    spellings: dict[str, str] = {}
    games: dict[str, list[list[Choice]]] = defaultdict(list)
    for (header, game), offers in zip(sample.sources, sample.from_round(from_round), strict=True):
        if offers:
            name = _name_in(header)
            choices = [Choice(game.situation_at(one), one.dealt) for one in offers]
            games[spellings.setdefault(as_seen(name), name)].append(choices)
    return games


def _name_in(header: Header) -> str:
    """Nothing says that two games with no name had one player, so each goes by its id."""
    return header.id if header.is_named_by_number else player_of(header) or header.id
