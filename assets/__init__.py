"""Card content and the project's own art, shipped as package data."""
