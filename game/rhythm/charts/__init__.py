"""A chart: every note of a song from its first bar to its last, worked out before it is played."""
