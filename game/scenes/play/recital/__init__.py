"""A Recital as the scenes hold it: its session, its arena and its results."""
