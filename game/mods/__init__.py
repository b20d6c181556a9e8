"""Mods: finding them, checking them, and stacking those that are sound on the game's own content."""
