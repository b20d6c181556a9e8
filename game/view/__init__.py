"""Drawing only. Nothing here changes the game."""
