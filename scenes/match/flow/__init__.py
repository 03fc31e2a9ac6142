"""When the window shows each event, and which human it asks."""
