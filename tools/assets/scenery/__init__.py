"""Paints the game's scenery and bakes it into assets/scenery/."""
