"""What only a Recital shows."""
