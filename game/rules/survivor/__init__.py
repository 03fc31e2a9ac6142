"""Survivor: two tribes, then each castaway alone, race to the vote. `turns` is the place to start."""
