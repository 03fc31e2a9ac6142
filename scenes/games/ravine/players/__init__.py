"""Each player's mat, hearts, cards and badges."""
