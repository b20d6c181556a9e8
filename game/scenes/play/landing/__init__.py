"""The stairway between two floors."""
