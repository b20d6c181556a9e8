"""The tools that make the game's pictures and sound from text."""
