"""The controls for making moves: the move picker, the prompt bar and the hint."""
