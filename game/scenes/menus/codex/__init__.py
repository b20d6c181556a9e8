"""The codex: a book that fills with the monsters, relics and weapons met."""
