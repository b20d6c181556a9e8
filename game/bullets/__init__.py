"""The bullet pool, its motion and collisions, and the patterns that fill it."""
