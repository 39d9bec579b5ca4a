"""Each player's own risk aversion, as the range that fits all their choices."""

from collections.abc import Iterator
from math import isfinite

from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.header import Header
from engine.errors import DealhouseError
from engine.store.home import natural_order
from engine.words.text import as_seen, listed
from sims.parallel.runner import OnProgress
from sims.recordings.exporting import player_of
from sims.recordings.population import Population, population_of
from sims.recordings.sample import Sample
from sims.taste import typical_tastes_for
from sims.verdict.break_even import Choice, risk_bounds
from sims.verdict.situation import is_formula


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
    caveats: tuple[str, ...]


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
    for name, own_games in by_player:
        choices = [choice for game in own_games for choice in game]
        bounds = risk_bounds(choices, wealth, known, myopic=myopic)
        low, high = (end if isfinite(end) else None for end in (bounds.low, bounds.high))
        players.append(PlayerRisk(name, len(own_games), low, high, bounds.is_consistent))
        # Somebody who wavers is taken to lie between the choices that disagree.
        ranges.append((min(bounds.low, bounds.high), max(bounds.low, bounds.high)))
        decisions += len(choices)
        if on_progress:
            on_progress(len(players) / len(by_player))
    games = sum(player.games for player in players)
    return PlayerFits(
        tuple(players),
        population_of(ranges),
        games,
        decisions,
        wealth,
        myopic,
        from_round,
        tuple(_caveats(sample)),
    )


def _games_by_player(sample: Sample, from_round: int) -> list[tuple[str, list[list[Choice]]]]:
    """Each player under the first spelling of their name, in the order of the names."""
    players: dict[str | int, tuple[str, list[list[Choice]]]] = {}
    each_games_offers = sample.from_round(from_round)
    for place, (header, game) in enumerate(sample.sources):
        if offers := each_games_offers[place]:
            # Nothing says that two games with no name had one player, so each goes by its id.
            name = _name_in(header)
            _name, games = players.setdefault(as_seen(name) or place, (name or header.id, []))
            games.append([Choice(game.situation_at(one), one.dealt) for one in offers])
    return sorted(players.values(), key=lambda player: natural_order(player[0].casefold()))


def _name_in(header: Header) -> str:
    return "" if header.is_named_by_number else player_of(header)


def _caveats(sample: Sample) -> Iterator[str]:
    heard_from = {as_seen(_name_in(source.header)) for source in sample.sources}
    names = dict.fromkeys(filter(None, map(_name_in, sample.silent)))
    if silent := [name for name in names if as_seen(name) not in heard_from]:
        yield f"There is no range for {listed(silent)}, who answered no plain offer."
    if not all(is_formula(source.game.banker) for source in sample.sources):
        yield (
            "This assumes that the players expected the edition's usual offers in later rounds. "
            "If the banker was much meaner or kinder than that, the ranges are wrong."
        )
