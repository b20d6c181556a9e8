"""The screens of a real-time floor."""
