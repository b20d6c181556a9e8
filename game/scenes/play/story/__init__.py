"""Tells the story between the parts of a run."""
