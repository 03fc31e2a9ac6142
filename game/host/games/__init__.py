"""One package a game: its offers, its narration, its card text, and its table in words."""
