"""Plays `us` in 4,096 Gymnasium environments, refusing every offer: gym_games.py GAMES"""

import sys

import gymnasium
import numpy as np

envs = gymnasium.make_vec("dealhouse.gym:DealOrNoDeal-v0", 4096, game="us")
envs.reset(seed=1)
played, refusals = 0, np.zeros(4096, np.int64)
while played < int(sys.argv[1]):
    played += envs.step(refusals)[2].sum()
