"""Importing this registers the environment: `gymnasium.make("dealhouse.gym:DealOrNoDeal-v0")`."""

import gymnasium

from sims.gym.single import DealOrNoDealEnv as DealOrNoDealEnv

gymnasium.register(
    "DealOrNoDeal-v0",
    "dealhouse.gym:DealOrNoDealEnv",
    vector_entry_point="sims.gym.vector:vector_env",
    max_episode_steps=1000,
)
