"""The side column, which shows one tribe at a time."""
