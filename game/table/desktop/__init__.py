"""The window, and its place on the desktop."""
