"""The screens outside a run."""
