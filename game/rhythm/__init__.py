"""The song clock, tracks, note scheduling and judging."""
