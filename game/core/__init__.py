"""What every layer stands on: the entity store, seeded random streams, assets and text."""
