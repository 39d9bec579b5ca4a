"""Solving and simulating from a program. Amounts are in dollars, and NumPy loads on first use."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from decimal import Decimal
from numbers import Real
from typing import TYPE_CHECKING, Any

from engine.errors import BadRequest, DealhouseError
from engine.games.briefcases.edition import edition_of
from engine.games.briefcases.view import View
from engine.header import checked_seed
from engine.store.rule_files import DEFAULT_GAME, find_setup
from engine.typed_amounts import parse_amount
from frontends.api.session import GameName, Session
from sims.runner import Runner
from sims.taste import Taste

if TYPE_CHECKING:
    from sims.bots.standings import Standing
    from sims.cards.simulate import CardResult
    from sims.review import Review
    from sims.solver.advice import Advice
    from sims.solver.whole_game import Solved

Amount = float | str


def solve(
    game: GameName = DEFAULT_GAME,
    *,
    risk: float = 0,
    wealth: Amount = 0,
    banker: str | None = None,
    detail: bool = False,
) -> "Solved":
    """What a whole game is worth under best play."""
    from sims.solver import whole_game

    edition = edition_of(find_setup(game).with_options(banker=banker).rules)
    return whole_game.solve(edition, Taste(risk, _cents(wealth)), detail=detail)


def advise(
    game: GameName,
    prizes: Iterable[Amount],
    *,
    offer: Amount | None = None,
    risk: float = 0,
    wealth: Amount = 0,
    banker: str | None = None,
) -> "Advice":
    """Deal or no deal, given the prizes left."""
    from sims.solver import advice

    edition = edition_of(find_setup(game).with_options(banker=banker).rules)
    position = advice.position_at_offer(edition, list(map(_cents, prizes)))
    return advice.advise(
        position, Taste(risk, _cents(wealth)), None if offer is None else _cents(offer)
    )


def review(session: Session, *, risk: float = 0, wealth: Amount = 0) -> "Review":
    """Each decision's cost, and the split into mistakes and luck."""
    from sims.review import review_games

    if not isinstance(session.view, View):
        raise BadRequest("Only a game of Deal or No Deal can be reviewed.")
    return review_games([session.view], Taste(risk, _cents(wealth)))[0]


def tournament(
    game: GameName = DEFAULT_GAME,
    bots: Iterable[Any] | Mapping[str, Any] = (),
    *,
    games: int = 10_000,
    seed: int | None = None,
    banker: str | None = None,
    risk: float = 0,
    wealth: Amount = 0,
    executor: Executor | None = None,
) -> "list[Standing]":
    """The standings. Each bot is a SPEC, a function or a class, and a mapping gives them names."""
    from frontends.api.field import entrants_of
    from sims.bots.standings import standings
    from sims.bots.tournament import Tournament

    setup, taste = find_setup(game).with_options(banker=banker), Taste(risk, _cents(wealth))
    entrants = entrants_of(bots, setup, taste)
    contest = Tournament(setup, entrants, checked_seed(seed), taste)
    totals, finished = contest.play(range(1, _count(games) + 1), _runner(executor))
    for name, failure in totals.failures.items():
        raise DealhouseError(f"With seed {contest.seed}, the bot {name} failed {failure}")
    if not finished:
        raise KeyboardInterrupt
    return standings(totals, taste)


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

    rows = on_each_dealer(games, None if decks is None else str(decks), ace)
    study = simulate(rows, _count(plays), checked_seed(seed), _runner(executor))
    if not study.finished:
        raise KeyboardInterrupt
    return list(study.results)


def _runner(executor: Executor | None) -> Runner:
    """A library starts no process of its own: that would need the caller's script to be guarded."""
    return Runner(executor=executor) if executor else Runner(workers=1)


def _count(count: Any) -> int:
    if not isinstance(count, Real) or not float(count).is_integer() or float(count) < 1:
        raise BadRequest(f"Expected a whole number of 1 or more, not {count!r}.")
    return int(float(count))


def _cents(amount: Amount) -> int:
    return parse_amount(amount if isinstance(amount, str) else f"{Decimal(str(amount)):.2f}")
