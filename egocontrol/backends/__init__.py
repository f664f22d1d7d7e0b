"""The two ways to make frames, behind one interface."""
