"""Choosing a card's picture: the game's art, an emoji, or a file of the player's own."""
