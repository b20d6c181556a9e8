"""Bakes the text drawings in art/ into the sprite sheets in assets/sprites/. See docs/makers/art.md."""
