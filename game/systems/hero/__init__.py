"""What the hero gains, carries and chooses between fights."""
