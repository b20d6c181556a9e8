"""Fights by turns."""
