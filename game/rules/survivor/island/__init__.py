"""The island's components, and the rules for its die, rings and items."""
