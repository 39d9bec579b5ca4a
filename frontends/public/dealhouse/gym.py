"""Importing this registers the environment: `gymnasium.make("dealhouse.gym:DealOrNoDeal-v0")`."""

import gymnasium

gymnasium.register("DealOrNoDeal-v0", "sims.gym_env:DealOrNoDealEnv", max_episode_steps=1000)
