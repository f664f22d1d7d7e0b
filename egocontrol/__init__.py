"""First-person video, continued under the control of a full-body motion."""

from pathlib import Path

# A wheel holds app/, assets/ and training/ inside this package; a checkout keeps them beside it.
if not (Path(__file__).parent / "assets").is_dir():
    __path__.append(str(Path(__file__).parent.parent))
