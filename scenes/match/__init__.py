"""The match screen that every game shares: prompt, log, undo, hand-over, pause and results."""
