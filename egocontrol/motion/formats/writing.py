"""Writing a motion in the format that a file's name asks for."""

from pathlib import Path

from egocontrol.errors import InputError
from egocontrol.files import replacing
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import mvnx_writer, native, tum
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES


def write_motion(motion: Motion | CameraPath, path: Path | str) -> None:
    path = Path(path)
    with replacing(path) as scratch:
        if path.suffix in (".txt", ".tum"):
            tum.write(
                scratch,
                CameraPath(AT_EYES.cameras(motion), motion.times) if isinstance(motion, Motion) else motion,
            )
        elif isinstance(motion, Motion) and path.suffix in (".npz", ".mvnx"):
            (native if path.suffix == ".npz" else mvnx_writer).write(scratch, motion)
        else:
            raise InputError(f"cannot write {path.name}")
