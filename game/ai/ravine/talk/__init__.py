"""What AI seats say to their teammates, how they answer, and how they keep their word."""
