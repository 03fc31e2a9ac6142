"""Wins, streaks and best scores, and the charts of a game."""
