"""What the hero's relics look like on a real-time floor."""
