"""Window, loop, scene stack, input devices and mixer. Knows nothing of this game."""
