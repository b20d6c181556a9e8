"""A Recital: one song as one fight, from its first bar to its last."""
