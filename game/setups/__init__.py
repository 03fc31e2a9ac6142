"""Set-ups that can be passed on: what starts a match, its code, and the challenge of the day."""
