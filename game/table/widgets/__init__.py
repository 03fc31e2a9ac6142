"""Buttons, fields and panels. Each is a picture and a function that makes its node."""
