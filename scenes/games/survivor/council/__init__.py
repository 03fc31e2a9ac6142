"""Draws Tribal Council and the jury."""
