"""One screen each: a scene turns input into commands and shows the result."""
