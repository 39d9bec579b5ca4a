"""A bot in the player's seat: from a few lines of Python to a command for any position."""

from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np

from engine.core.game import AnyGame, Command
from engine.errors import IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases.plugin import GAME, Briefcases, default_answer
from engine.games.briefcases.twists.counter import Counter
from engine.games.briefcases.twists.early_swap import SwapFor
from engine.games.briefcases.twists.gamble import Gamble
from engine.games.briefcases.view import Phase, View
from sims.arrays import Array
from sims.bots.rng import ArrayRandom, BotRandom
from sims.solver.batch import Views

Player = Callable[[Any], Command]
"""One bot in one game."""


def player_for(bot: Any, game: AnyGame, key: int, number: int) -> Player:
    """Seats a bot for one game. A class is made afresh, so that nothing leaks between games."""
    bot = bot() if isinstance(bot, type) else bot
    rng = BotRandom(key, number)
    if isinstance(game, Briefcases):
        deals = _as_arrays_of_one(bot, key, number) if getattr(bot, "on_arrays", False) else bot
        return _at_briefcases(bot, deals, rng)

    def move(view: Any) -> Command:
        choice = game.wrap_up(view) or bot(view, rng)
        if not isinstance(choice, Command | str):
            raise IllegalMove(f"it returned {choice!r:.60}, which is not a move or its spelling")
        return game.parse(view, choice) if isinstance(choice, str) else choice

    return move


def only_deals(bot: Any) -> bool:
    """Whether a bot only answers offers. One that chooses its own cases cannot play on arrays."""
    return not (hasattr(bot, "pick") or hasattr(bot, "swap"))


def runs_on_arrays(bot: Any) -> bool:
    return getattr(bot, "on_arrays", False) is True and only_deals(bot)


def array_of_choices(answer: object, games: int) -> Array:
    deals = np.asarray(answer)
    if deals.dtype != bool or deals.shape not in ((), (games,)):
        raise IllegalMove("it did not return True or False for each game")
    return deals if deals.ndim else np.full(games, deals)


def _as_arrays_of_one(bot: Any, key: int, number: int) -> Callable[[View, Random], object]:
    """Wraps a bot that was written for arrays, so that it is given arrays at a real table too."""
    rng = ArrayRandom(key, range(number, number + 1))
    return lambda view, _: array_of_choices(bot(Views.of_one(view), rng), 1)[0]


def _at_briefcases(bot: Any, deals: Callable[[View, Random], object], rng: Random) -> Player:
    names = "pick", "swap", "counter", "swap_for", "gamble"
    pick, swap, counter, swap_for, gamble = (getattr(bot, name, None) for name in names)

    def move(view: View) -> Command:
        match view.phase:
            case Phase.OPENING if view.deal:
                return GAME.wrap_up(view) or do.RevealAll()
            case Phase.OPENING | Phase.CHOOSING:
                case = _plain_int(pick(view, rng)) if pick else view.closed[0]
                return do.OpenCase(case) if view.own else do.ChooseCase(case)
            case Phase.DECIDING:
                if view.can_counter and counter and (price := counter(view, rng)) is not None:
                    return Counter(_plain_int(price))
                return do.Deal() if truth_of(deals(view, rng)) else do.NoDeal()
            case Phase.SWAPPING:
                return do.Swap() if swap and truth_of(swap(view, rng)) else do.Keep()
            case Phase.SWAPPING_EARLY if swap_for and (other := swap_for(view, rng)) is not None:
                return SwapFor(_plain_int(other))
            case Phase.GAMBLING if gamble and truth_of(gamble(view, rng)):
                return Gamble()
        if (answer := default_answer(view)) is None:
            raise NotImplementedError(f"no twist has a default answer for {view.phase!r}")
        return answer

    return move


def truth_of(answer: object) -> bool:
    """Reads a bot's answer strictly, since Python takes "no deal" as true and None as false."""
    if answer is True or answer is False or isinstance(answer, np.bool_):
        return bool(answer)
    raise IllegalMove(f"it returned {answer!r:.60}, where True or False was expected")


def _plain_int(answer: Any) -> Any:
    return int(answer) if isinstance(answer, np.integer) else answer
