"""Measurements of the game, by bots and by counting."""
