"""Futures side by side: the paper's figures, on your own data. Torch loads once the input is checked."""

from egocontrol.compare.cell import Cell
from egocontrol.compare.job import compare

__all__ = ["Cell", "compare"]
