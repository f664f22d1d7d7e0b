"""Scene memory: what was seen, and what has been imagined since."""
