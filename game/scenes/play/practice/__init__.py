"""Drills and the tutorial, as the scenes hold them."""
