"""Paying resources: the questions that ask for them, and the ways to meet a cost."""
