"""The pictures of the song list, of a song's page and of its mending."""
