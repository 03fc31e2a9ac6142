"""The Night: events, feeding, radioactivity, recruiting, rooms and repairs. Start at `steps`."""
