"""Lettering, panels and widgets."""
