"""The rules of the OUTWIT, OUTPLAY and OUTLAST cards."""
