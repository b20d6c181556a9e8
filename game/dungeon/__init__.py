"""Floor graphs, prebuilt rooms and paths through them."""
