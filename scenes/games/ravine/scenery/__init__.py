"""The landscape and the camp behind Ravine's table."""
