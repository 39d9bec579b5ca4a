"""One bot playing some of a tournament's games: through events, offer by offer, or on arrays.

A test holds all three ways to the same winnings, game by game.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs
import numpy as np
from attrs import frozen

from engine.core.game import Command, Drawn, GameEnded, Seat
from engine.core.header import Occupant, Origin, Setup, new_header
from engine.core.table import Table, automatic_move
from engine.errors import BrokenPlugin, IllegalMove
from engine.games.briefcases.view import View
from sims.arrays import Array
from sims.bots.bot import array_of_choices, only_deals, player_for, truth_of
from sims.bots.failures import BotFailed, explain, failure
from sims.bots.rng import ArrayRandom, BotRandom, key_of_bot
from sims.tournaments.dealt_games import DealtGames, has_layouts, layouts_of, seed_of_game
from sims.tournaments.offer_view import OfferView, RoundOfGames

MOST_MOVES = 100_000


@frozen
class Match:
    """One bot in a tournament, whose games are numbered from 1."""

    setup: Setup
    seed: int
    name: str
    bot: Any

    @property
    def key(self) -> int:
        return key_of_bot(self.seed, self.name)

    def through_events(self, games: range) -> tuple[Array, Array]:
        """The winnings of each game, less any stakes, and the round of its deal, or 0."""
        results = [(game.winnings, _deal_round(game.view)) for game in self._play(games)]
        winnings, rounds = np.array(results, np.int64).T
        return winnings, rounds

    def recorded(self, number: int) -> Table:
        """One game at a table, with a header that is fit to save."""
        header = new_header(self.setup, seed_of_game(self.seed, number), Occupant("bot", self.name))
        if has_layouts(self.setup):
            seats = attrs.evolve(header.seats, dealer=Occupant("recording"))
            header = attrs.evolve(header, seats=seats, seed=None, fingerprint=None, salt=None)
        origin = Origin("bot", source=f"seed {self.seed}, game {number}")
        table = Table(self.setup.game, attrs.evolve(header, origin=origin))
        table.banker = self.setup.banker
        (played,) = self._play(range(number, number + 1))
        for seat, command in played.moves:
            table.submit(seat, command)
        return table

    def offer_by_offer(self, dealt: DealtGames) -> tuple[Array, Array]:
        """Plays a Python bot that only deals, and so cannot change the cases or the offers."""
        each_round = [
            RoundOfGames(dealt.offers[:number], dealt.layouts)
            for number in range(1, len(dealt.offers) + 1)
        ]
        winnings, rounds = dealt.own_prizes.tolist(), [0] * len(dealt.numbers)
        key, is_class = self.key, isinstance(self.bot, type)
        try:
            for game, number in enumerate(dealt.numbers):
                bot, rng = self.bot() if is_class else self.bot, BotRandom(key, number)
                if is_class and not only_deals(bot):
                    break
                for at_offer in each_round:
                    view = OfferView(at_offer, game)
                    if (answer := bot(view, rng)) is not False and truth_of(answer):
                        winnings[game], rounds[game] = view.offer, view.round
                        break
            else:
                return np.array(winnings), np.array(rounds)
        except attrs.exceptions.NotAnAttrsClassError:
            pass  # a bot that calls `attrs.evolve` or the like needs real views
        except (Exception, SystemExit) as error:
            self.through_events(range(number, number + 1))  # which names the position
            raise BotFailed(number, "", explain(error)) from None
        return self.through_events(dealt.numbers)

    def on_arrays(self, dealt: DealtGames) -> tuple[Array, Array]:
        games, winnings = dealt.numbers, dealt.own_prizes
        rounds, rng = np.zeros(len(games), np.uint8), ArrayRandom(self.key, games)
        try:
            bot = self.bot() if isinstance(self.bot, type) else self.bot
            for views in dealt.offers:
                deals = array_of_choices(bot(views, rng), len(games)) & (rounds == 0)
                if deals.any():
                    (dealing,) = deals.nonzero()
                    winnings[dealing] = views.offer[dealing]
                    rounds += deals * np.uint8(views.round)
        except (Exception, SystemExit) as error:
            self.through_events(games[:100])  # which names the position, if it fails there too
            position = f"It was playing games {games.start:,} to {games[-1]:,} at once, on arrays."
            raise BotFailed(games.start, position, explain(error), games[-1]) from None
        return winnings, rounds

    def _play(self, games: range) -> Iterator["_Played"]:
        """Plays with the game's own decide and evolve. No table is needed, as nothing is saved."""
        game, key, outside = self.setup.game, self.key, self.setup.banker
        start = game.start(self.setup.rules)
        may_interrupt = outside or getattr(self.setup.rules, "twists", False)
        layouts = (
            layouts_of(self.setup, self.seed, games).T.tolist() if has_layouts(self.setup) else []
        )
        for place, number in enumerate(games):
            state, seed, commands, seats = (
                start,
                seed_of_game(self.seed, number),
                list[Command](),
                list[Seat](),
            )
            banker = outside.for_one_game() if outside else None
            try:
                player = player_for(self.bot, game, key, number)
                while (seat := game.turn(state)) is not None:
                    command: Command | None = None
                    if layouts and not commands:
                        command = Drawn(tuple(layouts[place]))
                    elif seat is not Seat.PLAYER or may_interrupt:
                        command = automatic_move(game, state, seed, len(commands), banker)
                    seats.append(Seat.BANKER if command and seat is Seat.PLAYER else seat)
                    command = command or player(game.view(state))
                    for event in game.decide(state, command):
                        state = game.evolve(state, event)
                    commands.append(command)
                    if len(commands) > MOST_MOVES:
                        raise IllegalMove(f"it had not finished after {MOST_MOVES:,} moves")
            except BrokenPlugin:
                raise
            except (Exception, SystemExit) as error:
                raise failure(game, game.view(state), number, error) from None
            assert isinstance(event, GameEnded)
            gain = getattr(event, "net", event.winnings)
            yield _Played(list(zip(seats, commands, strict=True)), game.view(state), gain)


class _Played(NamedTuple):
    moves: list[tuple[Seat, Command]]
    view: Any
    winnings: int


def _deal_round(view: Any) -> int:
    return view.deal.round if isinstance(view, View) and view.deal else 0
