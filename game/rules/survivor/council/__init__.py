"""The rules of Tribal Council and the jury."""
