"""Bundled weights, body and examples. CREDITS.md names their sources."""

from pathlib import Path

ASSETS = Path(__file__).parent
