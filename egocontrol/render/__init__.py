"""The one rasteriser, for scene and body."""
