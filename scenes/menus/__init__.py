"""The screens outside a match."""
