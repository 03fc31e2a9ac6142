"""The AI's decisions in Prepare."""
