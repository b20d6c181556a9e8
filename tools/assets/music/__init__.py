"""The chiptune studio: turns the text in `scores/` into the game's music and sound effects."""
