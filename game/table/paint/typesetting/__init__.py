"""From a line of text in any script to pixels. The rest of the program uses it through `paint/text.py`."""
