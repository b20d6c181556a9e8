"""The screen of a turn floor between fights."""
