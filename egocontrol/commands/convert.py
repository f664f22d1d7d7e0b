"""Convert a motion file to another format."""

from pathlib import Path
from typing import Annotated

import tyro

from egocontrol.errors import InputError
from egocontrol.limits import MAX_MOTION_FRAMES
from egocontrol.motion.formats.overrides import Format, Overrides, check_motion_rate
from egocontrol.paths import check_writable


def convert(
    source: Annotated[Path, tyro.conf.arg(metavar="IN")],
    out: Annotated[Path, tyro.conf.arg(metavar="OUT")],
    /,
    overrides: Annotated[Overrides, tyro.conf.arg(name="")],
    fps: float | None = None,
    start: float = 0.0,
    end: float | None = None,
    format: Format | None = None,
) -> None:
    """Convert a motion file to another format, and print what was found in it and what was assumed.

    Args:
        source: MVNX, MVN Excel, Nymeria, SMPL, BVH, glTF, joint positions, or a TUM or Aria camera path.
        out: Its ending picks the format: .npz (native), .smplx.npz, .mvnx, .bvh, .glb, .txt (the head's
            path, as TUM) or .npy (the pose tensor P).
        fps: Resample to this rate. By default the source's own, and for P the model's 16.
        start: The second at which to start.
        end: The second at which to end.
        format: The format to write, whatever OUT's ending.
    """
    check_writable(out, source)
    if fps is not None:
        check_motion_rate(fps)

    from dataclasses import replace

    from egocontrol.motion.formats import format_for, read_motion
    from egocontrol.timing import FPS

    format = format or format_for(out)
    imported = read_motion(source, overrides)
    motion = imported.motion.between(start, end) if start or end is not None else imported.motion
    if fps := fps or (FPS if format == "pose" else None):
        if motion.seconds * fps > MAX_MOTION_FRAMES:
            raise InputError(
                f"at {fps:g} fps the motion has more than the limit of {MAX_MOTION_FRAMES:,} frames"
            )
        motion = motion.resample(fps)
    if format != "tum":
        motion = replace(imported, motion=motion).body()

    if format == "glb":  # the mesh's code takes a second to load
        from egocontrol.body.export import export_motion as write
    else:
        from egocontrol.motion.formats import write_motion as write
    write(motion, out, format, shape=imported.shape, smplx=overrides.smplx)
    print(imported.report, f"{out}: {len(motion)} frames at {motion.fps:.6g} fps", sep="\n")
