"""A decoded frame as a player shows it: upright, with square pixels, in standard colours."""

from functools import cache

import av
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorTrc, Interpolation, VideoReformatter
from PIL import Image, ImageFilter

from egocontrol.video.framing import Picture, fitted

# Without the flag, swscale's fast path darkens every frame by a level or two.
SCALING = Interpolation.BICUBIC | Interpolation.FULL_CHR_H_INT

_WHITE_NITS = 203  # where HDR puts paper white (ITU-R BT.2408)
_KNEE = 0.7
_BT709_FROM_BT2020 = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
)
_BT2020_LUMINANCE = np.array([0.2627, 0.678, 0.0593])
_TABLE_SIDE = 52  # a node at every fifth level


def to_picture(
    frame: av.VideoFrame, pixel_aspect: float, short_side: int, scaler: VideoReformatter
) -> Picture:
    width, height = fitted(frame.width * pixel_aspect, frame.height, short_side)
    picture = scaler.reformat(frame, width, height, "rgb24", interpolation=SCALING).to_ndarray()
    is_hdr = frame.color_trc in (ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084)
    if is_hdr or frame.color_primaries == ColorPrimaries.BT2020:
        picture = np.asarray(Image.fromarray(picture).filter(_to_standard(frame.color_trc)))
    return _upright(picture, frame)


def _upright(picture: np.ndarray, frame: av.VideoFrame) -> Picture:
    """Apply the display matrix, which holds a front camera's mirroring as well as the rotation."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return picture
    (a, b, _), (c, d, _), _ = np.frombuffer(matrix, np.int32).reshape(3, 3)
    if abs(b) > abs(a):
        picture, a, d = picture.swapaxes(0, 1), c, b
    return picture[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]


@cache
def _to_standard(transfer: int) -> ImageFilter.Color3DLUT:
    """BT.2020 to BT.709. HDR keeps its shadows and mid-tones, and its highlights roll off."""
    steps = np.linspace(0, 1, _TABLE_SIDE)
    signal = np.stack(np.meshgrid(steps, steps, steps, indexing="ij")[::-1], -1)
    match transfer:
        case ColorTrc.ARIB_STD_B67:
            light = _rolled_off(_hlg_nits(signal) / _WHITE_NITS)
        case ColorTrc.SMPTE2084:
            light = _rolled_off(_pq_nits(signal) / _WHITE_NITS)
        case _:
            light = signal**2.4
    standard = (light @ _BT709_FROM_BT2020.T).clip(0, 1) ** (1 / 2.4)
    return ImageFilter.Color3DLUT(_TABLE_SIDE, standard.astype(np.float32))


def _hlg_nits(signal: np.ndarray) -> np.ndarray:
    """ITU-R BT.2100, on a 1000-nit display."""
    scene = np.where(
        signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    )
    return 1000 * scene * (scene @ _BT2020_LUMINANCE)[..., None] ** 0.2


def _pq_nits(signal: np.ndarray) -> np.ndarray:
    """SMPTE ST 2084."""
    root = signal ** (1 / 78.84375)
    return 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)


def _rolled_off(light: np.ndarray) -> np.ndarray:
    """Scale all three channels alike, which keeps the hue."""
    peak = np.maximum(light.max(-1, keepdims=True), _KNEE)
    excess = (peak - _KNEE) / (1 - _KNEE)
    return light * (_KNEE + (1 - _KNEE) * excess / (1 + excess)) / peak
