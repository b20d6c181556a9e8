"""The pages of the codex."""
