"""Estimating the banker and the players' taste for risk from recorded games."""
