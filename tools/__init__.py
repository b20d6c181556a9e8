"""Programs for making the game. None is needed to play it."""
