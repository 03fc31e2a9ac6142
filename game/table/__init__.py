"""The game-independent toolkit for screens: nodes, painting, input, sound and the window.

A scene describes itself as a list of `Node`s. The `Stage` keeps one esper entity for each, and the processors
move, flip and draw them. All positions are in table units: a table is at least 1280 by 720 of them.
"""
