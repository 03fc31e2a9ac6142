"""What every game shares: the rules contract, seats, chance, events and the match."""
