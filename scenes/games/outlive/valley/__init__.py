"""The map: its locations, the heroes and the Convoy track."""
