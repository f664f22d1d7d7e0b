"""Continue a first-person video under the control of a motion."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import tyro

from egocontrol.errors import InputError
from egocontrol.options import Options
from egocontrol.paths import check_writable
from egocontrol.timing import FPS


def generate(
    context: Annotated[str, tyro.conf.arg(metavar="CONTEXT")],
    motion: Annotated[str, tyro.conf.arg(metavar="MOTION")],
    /,
    out: Path,
    options: Annotated[Options, tyro.conf.arg(name="")],
    source_fps: tyro.conf.FlagCreatePairsOff[bool] = False,
) -> None:
    """Continue a first-person video under the control of a motion.

    Args:
        context: A video, a photo or an example's name.
        motion: A motion file, a project file, a camera trajectory in TUM format, or a preset's name, such as
            walk.
        out: The .mp4 to write, or with no ending, a new folder for a PNG a frame. It holds the future
            frames only.
        source_fps: Use the context's own frame rate.
    """
    check_writable(out, Path(context), Path(motion))
    if out.suffix.lower() not in (".mp4", ""):
        raise InputError(f"{out.name} should end in .mp4, or have no ending to be a folder of PNGs")
    if not out.suffix and out.exists():
        raise InputError(f"cannot make the folder {out}: a file has that name")
    if source_fps and options.fps != FPS:
        raise InputError("give either --fps or --source-fps")

    from egocontrol.request import check_request
    from egocontrol.video import frame_rate, write_pngs, write_video

    request = check_request(context, motion, options)
    if source_fps:
        request = replace(request, options=replace(options, fps=frame_rate(request.context)))

    from tqdm import tqdm

    from egocontrol.pipeline import render

    future = render(request)
    frames = (frame for chunk in future.chunks() for frame in chunk)
    with tqdm(frames, total=future.frame_count, unit="frame", leave=False, disable=None) as counted:
        if out.suffix:
            write_video(counted, out, future.options.fps)
        else:
            write_pngs(counted, out)
    print(f"{out}: {future.frame_count} frames")
    for line in request.report.lines() if request.report else ():
        if line.endswith("(assumed)"):
            print(f"note: the motion's {line}; `egocontrol convert` can correct it", file=sys.stderr)
        elif line.startswith("note:"):
            print(line, file=sys.stderr)
    if (second := future.placed.enters_surface_at) is not None:
        print(f"note: the head passes into a surface at {second:.1f} s", file=sys.stderr)
