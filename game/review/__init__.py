"""The review of a finished game: the decisions that cost a human most, judged on what their seat knew."""
