"""Solving and simulating from a program. Amounts are in dollars, and NumPy loads on first use."""

import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

import attrs

from engine.amounts.cents import in_units
from engine.core.header import Occupant, checked_seed
from engine.errors import BadRequest, DealhouseError
from engine.games.briefcases.view import Phase, View
from engine.store.rules.setups import DEFAULT_GAME
from frontends.api.arguments import (
    Amount,
    Banker,
    FileName,
    GameName,
    cents_of,
    count_of,
    game_name,
    setup_of,
    taste_of,
    wrong,
)
from frontends.api.games import load
from frontends.app.session import Session, table_of
from sims.parallel.runner import Runner

if TYPE_CHECKING:
    from sims.cards.simulate import CardResult
    from sims.review.grading import Review
    from sims.tournaments.standings import Standing
    from sims.verdict.advice import Advice
    from sims.verdict.whole_game import Solved


def solve(
    game: GameName = DEFAULT_GAME,
    *,
    risk: float = 0,
    wealth: Amount = 0,
    banker: str | None = None,
    detail: bool = False,
) -> "Solved":
    """What a whole game is worth under best play."""
    from sims.solver.value import edition_to_solve
    from sims.verdict import whole_game

    edition = edition_to_solve(setup_of(game, banker))
    taste = taste_of(risk, wealth, edition.currency)
    return in_units(whole_game.solve(edition, taste, detail=detail))


def advise(
    game: GameName | Session,
    prizes: Iterable[Amount] | None = None,
    *,
    offer: Amount | None = None,
    risk: float = 0,
    wealth: Amount = 0,
    banker: str | None = None,
) -> "Advice":
    """Deal or no deal, for a session at an offer, or for an edition and the prizes left."""
    from sims.solver.value import edition_to_solve
    from sims.verdict import advice

    if isinstance(game, Session):
        view, seated = _briefcases(game)
        is_asked = view.phase in (Phase.DECIDING, Phase.GAMBLING)
        if not is_asked or prizes is not None or banker is not None:
            raise BadRequest("A session must be at an offer, and brings its own prizes and banker.")
        edition, question = view.edition, advice.Question.in_game(view, seated)
    else:
        edition = edition_to_solve(setup_of(game, banker))
        if isinstance(prizes, str) or not isinstance(prizes, Iterable):
            raise wrong("prizes", "a list of the amounts still in play", prizes)
        left = [cents_of("prizes", prize, edition.currency) for prize in prizes]
        question = advice.Question.about(edition, left, None)
    if offer is not None:
        cents = cents_of("offer", offer, edition.currency)
        question = question._replace(situation=attrs.evolve(question.situation, offer=cents))
    return in_units(advice.advise(question, taste_of(risk, wealth, edition.currency)))


def review(session: Session | FileName, *, risk: float = 0, wealth: Amount = 0) -> "Review":
    """Each decision's cost, and the split into mistakes and luck, for a session or a log."""
    from sims.review.grading import PlayedGame, review_games

    game = PlayedGame(*_briefcases(session if isinstance(session, Session) else load(session)))
    return in_units(review_games([game], taste_of(risk, wealth, game.view.edition.currency))[0])


def tournament(
    game: GameName = DEFAULT_GAME,
    bots: Iterable[Any] | Mapping[str, Any] = (),
    *,
    games: int = 10_000,
    seed: int | None = None,
    banker: Banker | None = None,
    risk: float = 0,
    wealth: Amount = 0,
    executor: Executor | None = None,
) -> "list[Standing]":
    """The standings. Each bot is a SPEC, a function or a class, and a mapping gives them names."""
    from frontends.api.bots import named_bots
    from sims.bot_studies.played import study_bots
    from sims.tournaments.tournament import Tournament

    setup = setup_of(game, banker)
    taste = taste_of(risk, wealth, setup.rules.currency)
    contest = Tournament(setup, named_bots(bots, setup), checked_seed(seed), taste)
    for caveat in contest.caveats:
        warnings.warn(caveat, stacklevel=2)
    study = study_bots(contest, range(1, count_of("games", games) + 1), _runner(executor))
    for name, failure in study.failures.items():
        raise DealhouseError(f"With seed {contest.seed}, the bot {name} failed {failure}")
    if not study.finished:
        raise KeyboardInterrupt
    return list(map(in_units, study.table))


def simulate_cards(
    *games: GameName,
    plays: int = 1_000_000,
    decks: int | None = None,
    ace: str | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
) -> "list[CardResult]":
    """A row for each game (by default all six) on each dealer."""
    from sims.cards.simulate import on_each_dealer, simulate

    rows = on_each_dealer(
        map(game_name, games), *(None if value is None else str(value) for value in (decks, ace))
    )
    study = simulate(rows, count_of("plays", plays), checked_seed(seed), _runner(executor))
    if not study.finished:
        raise KeyboardInterrupt
    return list(map(in_units, study.results))


def _runner(executor: Executor | None) -> Runner:
    """A library starts no process of its own: that would need the caller's script to be guarded."""
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong("executor", "a concurrent.futures.Executor", executor)
    return Runner(executor=executor) if executor else Runner(workers=1)


def _briefcases(session: Session) -> tuple[View, Occupant | None]:
    """The view, and who makes the offers."""
    if not isinstance(session.view, View):
        raise BadRequest("This is not a game of Deal or No Deal, so it has no offers.")
    table = table_of(session)
    table.check_allows_advice()
    return session.view, table.header.seats.banker
