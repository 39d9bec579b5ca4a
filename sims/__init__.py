"""Bulk work on the engine's games: simulation, solving and bots."""
