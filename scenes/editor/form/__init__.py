"""Draws the fields of `game.editing.forms`, and takes what is entered in them."""
