"""The Prepare phase: eating, trading and crafting."""
