"""Whether what someone typed is the answer. docs/survivor.md states the rules, and `matcher` applies them.

Libraries are imported inside the functions that use them, so that only a game of Survivor pays for them.
"""
