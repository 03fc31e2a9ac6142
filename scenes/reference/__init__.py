"""The rules in our own words, and the gallery of cards."""
