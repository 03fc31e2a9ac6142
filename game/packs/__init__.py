"""Content packs: a player's TOML files that change a game's cards and numbers. They are data, never code.

A file goes `text` -> `syntax` -> `pack` -> `merging` -> `checking`, and `export` goes the other way.
"""
