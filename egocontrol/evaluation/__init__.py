"""Scores of frames against other frames, a file a metric.

Each takes two stacks of one shape, or a stack and a single frame, and gives a number for each frame.
"""

SIDE = 224
"""Squares are scored at this size."""
