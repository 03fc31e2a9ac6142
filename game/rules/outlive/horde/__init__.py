"""The Horde, the solo game's opponent. It is part of the rules: its cards decide for it."""
