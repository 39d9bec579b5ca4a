"""Simulated classes, in which each student plays best for their own risk, apart from slips."""

from pathlib import Path
from random import Random
from types import SimpleNamespace

from engine.core.table import Table
from engine.games.briefcases.view import Phase
from engine.store.rules.setups import find_setup
from sims.fitting.class_fit import RiskChoice
from sims.fitting.fit_players import fit_players
from sims.recordings.sample import Sample
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.advice import usual_offer
from sims.verdict.answers import Verdict
from sims.verdict.break_even import break_even_risk
from sims.verdict.situation import Situation

STUDENTS, TRUE_MEAN, TRUE_DEVIATION = 30, 1.0, 0.5


def risks_of_class(rng, mean=TRUE_MEAN, deviation=TRUE_DEVIATION, students=STUDENTS):
    return [rng.gauss(mean, deviation) for _student in range(students)]


def answer(is_best_to_deal, slips, rng):
    """Whether they deal. A slip is a toss of a coin, so half of them do no harm."""
    return rng.random() < 0.5 if rng.random() < slips else is_best_to_deal


def break_evens_of_game(edition, wealth, rng):
    """The break-even risk of every offer of one shuffled game."""
    order = rng.sample(edition.prizes, edition.cases)
    positions = (Position(edition, tuple(sorted(order[:left]))) for left in edition.left_at_offer)
    return [break_even_risk(Situation.at_offer(one, usual_offer(one)), wealth) for one in positions]


def choices_of(risk, games, slips, rng):
    """Each game is a list of break-even risks. This is quick, as no game is played at a table."""
    choices = []
    for game in games:
        for break_even in game:
            choices.append(RiskChoice(break_even, answer(risk >= break_even, slips, rng)))
            if choices[-1].dealt:
                break
    return choices


def played_by(name, setup, taste, seed, slips=0, rng=None):
    table, rng = Table.new(setup, seed, name=name), rng or Random(seed)
    while table.turn and not table.view.deal:
        move = table.game.legal_moves(table.view)[0]
        if table.view.phase is Phase.DECIDING:
            is_best = Verdict.on(Situation.in_game(table.view, None), taste).should_deal
            move = table.read_move("deal" if answer(is_best, slips, rng) else "no deal")
        table.play(move)
    return table


def fitted_class(game, wealth, seed, *, slips):
    """The students play the same three games at real tables, each by the solver's own verdicts.

    Returns the fit, and each one's true risk by name.
    """
    setup, rng, logs = find_setup(game), Random(seed), []
    risks = {f"Student {number}": risk for number, risk in enumerate(risks_of_class(rng))}
    for _game in range(3):
        layout = rng.getrandbits(50)
        for name, risk in risks.items():
            table = played_by(name, setup, Taste(risk, wealth), layout, slips, rng)
            logs.append(SimpleNamespace(path=Path(name), table=table))
    return fit_players(Sample.of(logs), wealth), risks


def holds(low, value, high):
    return (low is None or low <= value) and (high is None or value <= high)
