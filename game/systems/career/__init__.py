"""What lasts from run to run: feats, what they unlock, and the codex. No rule of a run reads it."""
