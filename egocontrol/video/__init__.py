"""Videos and photos in, H.264 out. Nothing here imports torch."""

from egocontrol.video.clip import check_clip, read_clip
from egocontrol.video.framing import centre_square
from egocontrol.video.write import video_writer, write_video

__all__ = ["centre_square", "check_clip", "read_clip", "video_writer", "write_video"]
