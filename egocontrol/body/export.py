"""A motion in any format, with the body's mesh where the format holds one."""

from pathlib import Path

from egocontrol.body.gltf import write_glb
from egocontrol.body.smplx import wearer_body
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import MEAN_SHAPE, Shape, format_for, write_motion
from egocontrol.motion.formats.overrides import Format
from egocontrol.motion.motion import Motion


def export_motion(
    motion: Motion | CameraPath,
    path: Path,
    format: Format | None = None,
    *,
    shape: Shape = MEAN_SHAPE,
    smplx: Path | None = None,
) -> None:
    """`write_motion`, and GLB too."""
    if (format or format_for(path)) == "glb" and isinstance(motion, Motion):
        write_glb(motion, path, wearer_body(smplx, shape))
    else:
        write_motion(motion, path, format, shape=shape, smplx=smplx)
