"""Scenarios: their set-up and their goals."""
