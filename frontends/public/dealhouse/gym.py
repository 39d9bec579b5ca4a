"""Importing this registers the environment: `gymnasium.make("dealhouse.gym:DealOrNoDeal-v0")`."""

import gymnasium

from sims.gym_env import DealOrNoDealEnv as DealOrNoDealEnv

gymnasium.register("DealOrNoDeal-v0", "dealhouse.gym:DealOrNoDealEnv", max_episode_steps=1000)
