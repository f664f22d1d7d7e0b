"""Writing a motion in the format that a file's name asks for."""

from pathlib import Path

from egocontrol.errors import InputError
from egocontrol.files import replacing
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import bvh_writer, mvnx_writer, native, pose_tensor, smpl_writer, tum
from egocontrol.motion.formats.overrides import Format
from egocontrol.motion.formats.smplx_shape import MEAN_SHAPE, Shape
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES

ENDINGS: dict[str, Format] = {
    ".smplx.npz": "smplx",
    ".npz": "native",
    ".mvnx": "mvnx",
    ".mvnx.gz": "mvnx",
    ".bvh": "bvh",
    ".glb": "glb",
    ".txt": "tum",
    ".tum": "tum",
    ".npy": "pose",
}
_WRITERS = {
    "native": native.write,
    "mvnx": mvnx_writer.write,
    "bvh": bvh_writer.write,
    "pose": pose_tensor.write,
}


def format_for(path: Path) -> Format:
    for ending, format in ENDINGS.items():
        if path.name.lower().endswith(ending):
            return format
    raise InputError(f"cannot tell a format from the name {path.name}: end it in one of {' '.join(ENDINGS)}")


def write_motion(
    motion: Motion | CameraPath,
    path: Path | str,
    format: Format | None = None,
    *,
    shape: Shape = MEAN_SHAPE,
    smplx: Path | None = None,
) -> None:
    """At the motion's own rate. The keywords are for SMPL-X. A failure leaves any old file as it was."""
    path = Path(path)
    format = format or format_for(path)
    with replacing(path) as scratch:
        if format == "tum":
            tum.write(
                scratch,
                CameraPath(AT_EYES.cameras(motion), motion.times) if isinstance(motion, Motion) else motion,
            )
        elif isinstance(motion, CameraPath):
            raise InputError(f"{format} needs a body, which `Imported.body()` gives a camera path")
        elif format == "smplx":
            smpl_writer.write(scratch, motion, shape, smplx)
        elif format == "glb":
            raise InputError(
                "a GLB holds the body's mesh too, so `egocontrol.body.export.export_motion` writes it"
            )
        else:
            _WRITERS[format](scratch, motion)
