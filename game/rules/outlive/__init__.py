"""Outlive: tribes scavenge a ruined valley by day and keep a shelter by night. Start at `rounds`."""
