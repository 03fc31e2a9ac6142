"""Whether what someone typed is the answer. `matcher` applies the rules in docs/manual/survivor.md.

Libraries are imported inside the functions that use them, so that only a game of Survivor pays for them.
"""
