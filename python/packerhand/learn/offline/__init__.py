"""Learning from episodes that the search has recorded."""
