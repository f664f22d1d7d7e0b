"""Type for figures: DejaVu Sans, which comes with Matplotlib, so they look the same on every machine."""

from functools import cache
from pathlib import Path

from matplotlib import get_data_path
from PIL import ImageFont

REGULAR, BOLD = (Path(get_data_path(), "fonts", "ttf", f"DejaVuSans{weight}.ttf") for weight in ("", "-Bold"))


@cache
def font(file: Path, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


def shortened(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    """One line that fits. The middle goes, since file names often differ at their ends."""
    text = line = " ".join(text.split())
    for kept in range(len(text) // 2, 0, -1):
        if face.getlength(line) <= width:
            break
        line = f"{text[:kept]}…{text[-kept:]}"
    return line
