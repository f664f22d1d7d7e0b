"""A still image, as a clip of one frame."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from egocontrol.errors import InputError
from egocontrol.limits import MAX_PHOTO_PIXELS
from egocontrol.video.framing import Picture, check_size, fitted

register_heif_opener()
Image.MAX_IMAGE_PIXELS = MAX_PHOTO_PIXELS  # Pillow's own is less than a phone's camera
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # `check_size` refuses it

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF", "BMP")


def is_photo(path: Path) -> bool:
    try:
        with _opened(path) as image:
            # Further pictures in the other formats are depth maps, gain maps and thumbnails.
            return not (image.format in ("PNG", "WEBP") and getattr(image, "is_animated", False))
    except UnidentifiedImageError:
        return False


class Photo:
    seconds = 0.0

    def __init__(self, path: Path) -> None:
        self._path = path
        with _opened(path) as image:
            check_size(path, *image.size, MAX_PHOTO_PIXELS)
            image.draft(None, (1, 1))
            image.load()  # only decoding shows whether it is whole

    def __len__(self) -> int:
        return 1

    def pictures(self, short_side: int) -> Iterator[Picture]:
        with _opened(self._path) as image:
            image.draft(None, (2 * short_side, 2 * short_side))
            upright = _to_srgb(ImageOps.exif_transpose(image))
        yield np.asarray(upright.resize(fitted(*upright.size, short_side), Image.Resampling.BICUBIC))


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with Image.open(path, formats=_FORMATS) as image:
            yield image
    except (InputError, UnidentifiedImageError):
        raise
    except Image.DecompressionBombError:
        raise InputError(f"{path.name} has more than {MAX_PHOTO_PIXELS / 1e6:.0f} megapixels") from None
    except (OSError, EOFError, SyntaxError, ValueError, ImageCms.PyCMSError) as error:
        raise InputError(f"{path.name} is truncated or damaged") from error


def _to_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # `convert` would clip it, not scale it
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGB")
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        source, target = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
        return ImageCms.buildTransform(source, target, image.mode, "RGB").apply(image)
    return image.convert("RGB")
