"""A run as a whole: its setup, its state, its course, and what is kept of it."""
