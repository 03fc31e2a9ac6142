"""The panel in the centre of the ring of locations."""
