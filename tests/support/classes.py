"""Simulated classes, in which each student plays best for a risk aversion of their own."""

from pathlib import Path
from random import Random
from types import SimpleNamespace

from engine.core.table import Table
from engine.games.briefcases.view import Phase
from engine.store.rules.setups import find_setup
from sims.recordings.fit_players import fit_players
from sims.recordings.sample import Sample
from sims.taste import Taste
from sims.verdict.answers import Verdict
from sims.verdict.situation import Situation

RISKS, TRUE_MEAN = (0.2, 3.0), 1.6


def played_by(name, setup, taste, seed):
    table = Table.new(setup, seed, name=name)
    while table.turn and not table.view.deal:
        move = table.game.legal_moves(table.view)[0]
        if table.view.phase is Phase.DECIDING:
            deals = Verdict.on(Situation.in_game(table.view, None), taste).should_deal
            move = table.read_move("deal" if deals else "no deal")
        table.play(move)
    return table


def fitted_class(game, wealth, seed, *, together):
    """Thirty students play three games each, and if `together` the same three, as on phones.

    Returns the fit, and each one's true risk by name.
    """
    setup, rng, logs = find_setup(game), Random(seed), []
    risks = {f"Student {number}": rng.uniform(*RISKS) for number in range(30)}
    for _game in range(3):
        layout = rng.getrandbits(50)
        for name, risk in risks.items():
            layout = layout if together else rng.getrandbits(50)
            table = played_by(name, setup, Taste(risk, wealth), layout)
            logs.append(SimpleNamespace(path=Path(name), table=table))
    return fit_players(Sample.of(logs), wealth), risks


def holds(low, value, high):
    return (low is None or low <= value) and (high is None or value <= high)
