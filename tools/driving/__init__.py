"""Tools that work the real game through its input, as a player would."""
