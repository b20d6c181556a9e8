"""The player's own songs: which there are, what was heard in them, and how the player mended that."""
