"""What opens over either kind of floor."""
