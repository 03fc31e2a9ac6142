"""The Health Check and the effects of Madness cards."""
