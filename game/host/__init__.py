"""Runs a match with no window. Each screen is a client, with one connection a seat."""
