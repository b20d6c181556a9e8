"""Draws the real-time floors."""
