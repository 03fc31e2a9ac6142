"""The solo game's twists and scenarios, which are Firelight's own and not in the rulebook."""
