"""Bots. Each gives the same commands that a player does."""
