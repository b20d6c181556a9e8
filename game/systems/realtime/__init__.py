"""The real-time floors: small systems that each advance one part of the `World` by a tick."""
