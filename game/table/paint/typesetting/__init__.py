"""From a line of text in any script to pixels. See docs/development/text.md."""
