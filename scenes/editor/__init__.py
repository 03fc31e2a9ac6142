"""The card editor: a form for any entry beside its card, and the pack that the edits go into."""
