"""The game's steps over the entity store. They take commands and emit events."""
