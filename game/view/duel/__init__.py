"""Draws a turn fight."""
