"""What a human makes their moves with."""
