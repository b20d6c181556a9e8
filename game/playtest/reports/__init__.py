"""The reports that the command line prints."""
