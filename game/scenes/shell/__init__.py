"""What every screen stands on: shared services, focus, dialogues and lists."""
