"""One package a game: where things go, and how events look."""
