"""Ravine: a party of crash survivors lasts out the nights together. `cycle` is the place to start."""
