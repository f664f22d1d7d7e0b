"""Continue a first-person video under the control of a motion."""

from pathlib import Path
from typing import Annotated

import tyro

from egocontrol.errors import InputError
from egocontrol.options import Options
from egocontrol.paths import check_writable


def generate(
    context: Annotated[str, tyro.conf.arg(metavar="CONTEXT")],
    motion: Annotated[str, tyro.conf.arg(metavar="MOTION")],
    /,
    out: Path,
    options: Annotated[Options, tyro.conf.arg(name="")],
) -> None:
    """Continue a first-person video under the control of a motion.

    Args:
        context: A video, a photo or an example's name.
        motion: A motion file, a camera trajectory in TUM format, or a preset's name, such as walk.
        out: The .mp4 to write. It holds the future frames only.
    """
    check_writable(out, Path(context), Path(motion))
    if out.suffix.lower() != ".mp4":
        raise InputError(f"the output is an MP4, so {out.name} should end in .mp4")

    from egocontrol.request import check_request

    request = check_request(context, motion, options)

    from tqdm import tqdm

    from egocontrol.pipeline import render
    from egocontrol.video import write_video

    future = render(request)
    frames = (frame for chunk in future.chunks() for frame in chunk)
    with tqdm(frames, total=future.frame_count, unit="frame", leave=False, disable=None) as counted:
        write_video(counted, out)
    print(f"{out}: {future.frame_count} frames")
