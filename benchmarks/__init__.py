"""Measurements of speed and timing. They are run by hand, and are never tests."""
