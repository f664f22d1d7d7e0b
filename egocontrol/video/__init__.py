"""Videos and photos in, H.264 out. Nothing here imports torch."""

from egocontrol.video.clip import check_clip, frame_rate, read_after, read_clip
from egocontrol.video.excerpt import write_excerpt
from egocontrol.video.framing import centre_square
from egocontrol.video.write import video_writer, write_pngs, write_video

__all__ = [
    "centre_square",
    "check_clip",
    "frame_rate",
    "read_after",
    "read_clip",
    "video_writer",
    "write_excerpt",
    "write_pngs",
    "write_video",
]
