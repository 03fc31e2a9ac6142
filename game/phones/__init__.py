"""Phones as seats: a web server that is a second client of the host."""
