"""How the AI plans and plays the Day."""
