"""Moments, and the actions that effects take at them, for both kinds of fight."""
