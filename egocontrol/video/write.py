"""H.264 that browsers play, or a PNG a frame."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from PIL import Image

from egocontrol.files import replacing
from egocontrol.timing import FPS
from egocontrol.video.display import SCALING
from egocontrol.video.framing import Picture


def write_video(frames: Iterable[Picture], path: Path, fps: float = FPS) -> None:
    """Encode frames as they arrive. `path` appears only once it is whole. An odd side loses its last line."""
    with video_writer(path, fps) as write:
        write(frames)


def write_pngs(frames: Iterable[Picture], folder: Path) -> None:
    """00001.png onwards. `folder` must be new or empty, and appears only once it is whole."""
    with replacing(folder) as scratch:
        scratch.mkdir()
        for number, picture in enumerate(frames, 1):
            Image.fromarray(picture).save(scratch / f"{number:05}.png", compress_level=3)


@contextmanager
def video_writer(path: Path, fps: float = FPS) -> Iterator[Callable[[Iterable[Picture]], None]]:
    """`write_video`, for frames that come in batches."""
    with (
        replacing(Path(path)) as scratch,
        av.open(scratch, "w", format="mp4", container_options={"movflags": "+faststart"}) as container,
    ):
        rate = Fraction(fps).limit_denominator(1001)
        # A key frame every second makes stepping backwards quick.
        settings = {"crf": "16", "preset": "veryfast", "g": str(round(fps))}
        stream = container.add_stream("libx264", rate, settings)
        encoder, converter = stream.cctx, VideoReformatter()
        encoder.pix_fmt, encoder.colorspace, encoder.color_range = (
            "yuv420p",
            Colorspace.ITU709,
            ColorRange.MPEG,
        )
        encoder.color_primaries, encoder.color_trc = ColorPrimaries.BT709, ColorTrc.IEC61966_2_1

        def write(frames: Iterable[Picture]) -> None:
            for picture in frames:
                height, width = (side // 2 * 2 for side in picture.shape[:2])
                if not encoder.is_open:
                    encoder.height, encoder.width = height, width
                frame = converter.reformat(
                    av.VideoFrame.from_ndarray(picture[:height, :width], "rgb24"),
                    format="yuv420p",
                    dst_colorspace=Colorspace.ITU709,
                    dst_color_range=ColorRange.MPEG,
                    interpolation=SCALING,
                )
                container.mux(stream.encode(frame))

        yield write
        if not encoder.is_open:
            raise ValueError("a video needs at least one frame")
        container.mux(stream.encode())
