"""How AI seats play the challenge cards."""
