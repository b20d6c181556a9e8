"""Why the dungeon sings: who says what, and when. No rule reads any of it."""
