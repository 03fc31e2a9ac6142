"""Match my box: checking a game's house values against the real cards, one entry at a time."""
