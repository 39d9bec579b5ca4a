"""Trains a table of values on `classic`, and reports how close it comes to the optimum."""

from collections import defaultdict

import gymnasium

import dealhouse

EPISODES = 6000
env = gymnasium.make("dealhouse.gym:DealOrNoDeal-v0", game="classic")
worth_of_refusing: dict[tuple[int, ...], float] = defaultdict(float)
visits: dict[tuple[int, ...], int] = defaultdict(int)

for episode in range(EPISODES):
    # An offer shows what a deal is worth, so only refusing needs exploring.
    (observation, info), path, over = env.reset(seed=episode), [], False
    while not over:
        path.append((tuple(observation["prizes"].nonzero()[0].tolist()), info["offer"]))
        observation, worth, over, _, info = env.step(0)
    for state, offer in reversed(path):
        visits[state] += 1
        worth_of_refusing[state] += (worth - worth_of_refusing[state]) / visits[state]
        worth = max(offer, worth_of_refusing[state])


def learner(view, rng):
    return view.offer / 100 >= worth_of_refusing[tuple(view.in_play)]


optimum = dealhouse.solve("classic").value
rows = {row.name: row for row in dealhouse.tournament("classic", [learner, "optimal"], seed=1)}
behind = rows["optimal"].mean - rows["learner"].mean
print(f"The optimum is ${optimum:,.0f}. On the same games the learner is ${behind:,.0f} behind it.")
print(f"That is {1 - behind / optimum:.1%} of the optimum.")
