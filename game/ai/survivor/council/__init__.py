"""How AI seats talk and vote."""
