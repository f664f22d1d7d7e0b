"""Arrays and pictures, as text that JSON can carry."""

from base64 import b64encode
from io import BytesIO

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image


def packed(array: ArrayLike, kind: str = "<f4") -> str:
    """Flattened, in base 64."""
    return b64encode(np.ascontiguousarray(array, kind).tobytes()).decode()


def picture_url(picture: np.ndarray) -> str:
    Image.fromarray(picture).save(encoded := BytesIO(), "WEBP", quality=82, method=1, exact=True)
    return f"data:image/webp;base64,{b64encode(encoded.getvalue()).decode()}"
