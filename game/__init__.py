"""Tontuna Dungeon: a roguelike of dice and rhythm."""
