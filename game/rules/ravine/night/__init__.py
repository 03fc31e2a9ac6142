"""Dusk and the Night: Shelter places, the Night card and defences."""
