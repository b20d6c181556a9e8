"""Paints the effects that are too fluid to type: blows, spells, smoke and tumbling dice."""
