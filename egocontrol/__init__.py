"""First-person video, continued under the control of a full-body motion."""

from pathlib import Path
from typing import TYPE_CHECKING

from egocontrol.errors import InputError

if TYPE_CHECKING:
    from egocontrol.pipeline import generate

__all__ = ["InputError", "generate"]

# A wheel holds app/, assets/ and training/ inside this package; a checkout keeps them beside it.
if not (Path(__file__).parent / "assets").is_dir():
    __path__.append(str(Path(__file__).parent.parent))

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The pipeline brings torch, which takes seconds, so it is imported on first use."""
        if name == "generate":
            from egocontrol.pipeline import generate

            return generate
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
