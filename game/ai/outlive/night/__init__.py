"""How the AI estimates and plays the Night."""
