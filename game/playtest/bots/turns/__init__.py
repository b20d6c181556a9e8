"""The bots of the turn floors."""
