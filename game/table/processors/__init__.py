"""The esper processors, one job each."""
