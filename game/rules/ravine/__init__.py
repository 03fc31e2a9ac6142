"""Ravine: a party of crash survivors lasts out the nights together. Start reading at `rounds`."""
