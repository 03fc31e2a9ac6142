"""The AI's choice of how many hearts to pay for foraging."""
