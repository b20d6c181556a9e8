"""The screens that follow the end of a run."""
