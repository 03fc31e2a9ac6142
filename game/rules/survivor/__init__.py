"""Survivor: two tribes, then each castaway alone, race to the vote. `rounds` is the place to start."""
