"""The review screen: a finished game's costliest decisions, each on the real board."""
