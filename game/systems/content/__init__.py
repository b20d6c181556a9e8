"""A run's content: an edition of the rules with mods on top, read and checked as a whole."""
