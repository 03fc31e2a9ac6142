"""Tribes, tokens, cards and piles, and the operations on them that every phase uses."""
