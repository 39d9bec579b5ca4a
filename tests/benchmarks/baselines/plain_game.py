"""Speed baseline for tournaments: the 26-case game as one mutable object, with no events or views.

python plain_game.py 100000     # prints games per second, refusing every offer
"""

import random
import sys
import time

PRIZES = (
    0.01,
    1,
    5,
    10,
    25,
    50,
    75,
    100,
    200,
    300,
    400,
    500,
    750,
    1000,
    5000,
    10_000,
    25_000,
    50_000,
    75_000,
    100_000,
    200_000,
    300_000,
    400_000,
    500_000,
    750_000,
    1_000_000,
)
ROUNDS = (
    (6, 10.6),
    (5, 21.6),
    (4, 37.3),
    (3, 51.9),
    (2, 63.1),
    (1, 73.7),
    (1, 87.1),
    (1, 91.3),
    (1, 97.7),
)


class Game:
    def __init__(self, rng: random.Random, own: int) -> None:
        self.closed = dict(enumerate(rng.sample(PRIZES, len(PRIZES)), 1))
        self.own = own

    def choices(self) -> list[int]:
        return [case for case in self.closed if case != self.own]

    def open(self, case: int) -> float:
        if case == self.own or case not in self.closed:
            raise ValueError(f"case {case} cannot be opened")
        return self.closed.pop(case)

    def offer(self, percent: float) -> float:
        return round(sum(self.closed.values()) / len(self.closed) * percent / 100, 2)


def play(rng: random.Random) -> float:
    game = Game(rng, own=1)
    for count, percent in ROUNDS:
        for _ in range(count):
            game.open(game.choices()[0])
        game.offer(percent)
    return game.closed[game.own]


if __name__ == "__main__":
    games, rng, start = int(sys.argv[1]), random.Random(1), time.perf_counter()
    mean = sum(play(rng) for _ in range(games)) / games
    print(f"{games / (time.perf_counter() - start):.0f} games/s, mean {mean:.0f}")
