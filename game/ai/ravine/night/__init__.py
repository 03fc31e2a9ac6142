"""The AI's decisions at dusk and against attacks."""
