"""Editing a pack without a text editor. `draft.PackDraft` is the way in, and nothing here needs a window."""
