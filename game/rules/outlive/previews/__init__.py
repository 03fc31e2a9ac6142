"""What would happen next, worked out from one view for offers and boards. Nothing here changes a game."""
