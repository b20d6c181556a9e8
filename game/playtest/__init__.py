"""Bots and reports. A bot gives the same commands that a player does."""
