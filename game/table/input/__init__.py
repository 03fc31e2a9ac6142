"""Mouse and keyboard: from SDL's events to what controls do."""
