"""From sprites to the pixels of a frame."""
