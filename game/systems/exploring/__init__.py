"""A floor's plan, walking it, and using what its rooms hold."""
