"""Drawing a floor that is being explored."""
