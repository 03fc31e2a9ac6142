"""Everything below the scenes: rules, AI, storage, the table toolkit and the windowless commands."""
