"""The ladder, scenarios and the challenge of the day: their screen, and their parts of other screens."""
