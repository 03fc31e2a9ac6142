"""Dawn and the Day: moving heroes and spending their actions. Start at `turns`."""
