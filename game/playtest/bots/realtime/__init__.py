"""The bots of the real-time floors."""
