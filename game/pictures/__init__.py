"""A player's own pictures for cards. Pillow is imported only when one is read.

Content holds only a picture's name, which is a digest of its bytes, so it stays cheap to copy and to save.
A dropped file goes `decoding` -> `cropping` -> `store`. Packs and saves carry it through `embedding`.
"""
