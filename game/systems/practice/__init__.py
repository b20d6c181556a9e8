"""Play in which nothing is at stake: drills and the tutorial."""
