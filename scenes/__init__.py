"""The program's entry point and its screens."""
