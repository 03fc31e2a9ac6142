"""What is drawn over a board: the log, speech, menus and the results."""
