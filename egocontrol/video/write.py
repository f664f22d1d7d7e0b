"""H.264 that browsers play."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter

from egocontrol.files import replacing
from egocontrol.motion.sampling import FPS
from egocontrol.video.display import EXACT
from egocontrol.video.framing import Picture


def write_video(frames: Iterable[Picture], path: Path, fps: float = FPS) -> None:
    """Encode frames as they arrive. `path` appears only once it is whole. An odd side loses its last line."""
    pictures = iter(frames)
    first = next(pictures, None)
    if first is None:
        raise ValueError("a video needs at least one frame")
    height, width = (side // 2 * 2 for side in first.shape[:2])
    with (
        replacing(Path(path)) as scratch,
        av.open(scratch, "w", format="mp4", container_options={"movflags": "+faststart"}) as container,
    ):
        rate = Fraction(fps).limit_denominator(1001)
        stream = container.add_stream("libx264", rate, {"crf": "16", "preset": "veryfast"})
        encoder, converter = stream.cctx, VideoReformatter()
        encoder.width, encoder.height, encoder.pix_fmt = width, height, "yuv420p"
        encoder.colorspace, encoder.color_range = Colorspace.ITU709, ColorRange.MPEG
        encoder.color_primaries, encoder.color_trc = ColorPrimaries.BT709, ColorTrc.IEC61966_2_1
        for picture in chain([first], pictures):
            frame = converter.reformat(
                av.VideoFrame.from_ndarray(picture[:height, :width], "rgb24"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                interpolation=EXACT,
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
