"""The screens of a fight by turns."""
