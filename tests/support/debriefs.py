"""Whole shows for a debrief, played by people whose answers are given by a function."""

from random import Random

from engine.core.game import Seat
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.hosting import suggested_offer
from engine.games.briefcases.view import Phase
from engine.show.own_games import still_playing
from frontends.show.briefcases.debrief import drafts
from tests.support.phones import Room


def play_game(room, answer_of, offers=None):
    """`answer_of(name, view)` is "deal", "no deal" or None. `offers` are in whole units."""
    for number in range(room.view.rounds):
        while room.show.turn is not Seat.BANKER:
            room.close() if room.seen.are_answers_open else room.pick()
        offer = MakeOffer(100 * offers[number]) if offers else suggested_offer(room.view)
        room.runner.submit(Seat.BANKER, offer)
        if room.view.phase is Phase.DECIDING:
            names = [room.show.people[one].name for one in still_playing(room.show)]
            answers = {name: answer_of(name, room.view) for name in names}
            room.close(**{name: answer for name, answer in answers.items() if answer})
    if room.show.turn:
        room.close()
    return room


def played_class(game, people=30, games=1, seed=1):
    """Each has a part of the mean at which they deal, and needs more of it early in a game."""

    def answer_of(name, view):
        wanted = shares[name] + 0.02 * len(view.prizes) + rng.gauss(0, 0.08)
        return "deal" if view.offer >= wanted * view.mean else "no deal"

    rng = Random(seed)
    shares = {f"Pupil{number}": rng.uniform(0.45, 1.05) for number in range(people)}
    room = Room(*shares, game=game, seed=seed).start()
    for number in range(games):
        if number:
            room.runner.next_game()
        play_game(room, answer_of)
    return room


def debrief_of(room):
    return [*drafts(room.show)][-1]
