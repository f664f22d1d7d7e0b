"""Every check on a generation's input, for the command line, the page and Python alike. No torch."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from egocontrol.diffusion.presets import PRESETS as MODELS
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.geometry.lens import Lens
from egocontrol.lens_choice import known_lens
from egocontrol.limits import MAX_FUTURE_SECONDS
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import MEAN_SHAPE, Imported, Overrides, Report, Shape, read_motion
from egocontrol.motion.motion import Motion
from egocontrol.motion.presets import PRESETS
from egocontrol.motion.timeline import Arrangement
from egocontrol.options import Options
from egocontrol.paths import name_or_path
from egocontrol.project import is_project, read_arrangement
from egocontrol.video import check_clip

__all__ = ["Options", "Request", "check_model", "check_request", "starting_at"]

_HUB_ID = re.compile(r"\w[\w.-]*/[\w.-]+")

type Movement = Motion | CameraPath | Arrangement | str
"""What `place` takes. A string names a preset."""


@dataclass(frozen=True, eq=False)
class Request:
    context: Path
    motion: Movement
    """It starts at `options.motion_at`."""
    lens: Lens | None
    """None where it is to be estimated."""
    options: Options
    report: Report | None
    """What reading the motion's file found and assumed."""
    shape: Shape = MEAN_SHAPE
    """Of the SMPL-X body, if `options.smplx` asks for one."""


def check_request(context: str | Path, motion: Path | Movement, options: Options) -> Request:
    """A string is an example's or a preset's name if there is one, and else a path. A `Path` is a path."""
    check_model(options.model)
    try:
        path = _context(context, options.at)
    except InputError:
        if isinstance(motion, str | Path) and _passes(_motion, context):
            if _passes(_context, motion):
                raise InputError(
                    f"the arguments are swapped: the context, {motion}, comes before the motion"
                ) from None
            raise InputError(
                f"{Path(context).name} is a motion, but the context is a video or a photo"
            ) from None
        raise
    lens = known_lens(options.lens, context)
    try:
        whole = _motion(motion, options.smplx)
    except InputError:
        if isinstance(motion, str | Path) and _passes(_context, motion):
            raise InputError(f"{Path(motion).name} is a video or a photo, not a motion") from None
        raise
    report, shape = None, MEAN_SHAPE
    if isinstance(whole, Imported):
        report, shape, whole = whole.report, whole.shape, whole.motion
    if options.smplx:
        shape.model_file(options.smplx)
    rest = starting_at(whole, options.motion_at)
    if options.seconds is None and not isinstance(rest, str) and rest.seconds > MAX_FUTURE_SECONDS:
        raise InputError(
            f"the motion lasts {rest.seconds:.0f} s and a future at most {MAX_FUTURE_SECONDS} s; "
            "choose a part with --seconds and --motion-at"
        )
    return Request(path, rest, lens, options, report, shape)


def check_model(model: str) -> None:
    if model not in MODELS and not _HUB_ID.fullmatch(model) and not Path(model).expanduser().is_dir():
        raise InputError(
            f"model {model!r} is not {', '.join(MODELS)}, a folder, or a Hub id such as owner/name"
        )


def starting_at(motion: Movement, second: float) -> Movement:
    if not second:
        return motion
    if isinstance(motion, str):
        raise InputError(f"motion-at is for motion files: the preset {motion} starts from the context")
    return motion.between(second)


def _context(context: str | Path, at: float | None = None) -> Path:
    found = name_or_path(context, examples(), "examples")
    path = examples()[found].path if isinstance(found, str) else found
    check_clip(path, at)
    return path


def _motion(motion: Path | Movement, smplx: Path | None = None) -> Imported | Movement:
    if isinstance(motion, str | Path):
        motion = name_or_path(motion, PRESETS, "presets")
    if not isinstance(motion, Path):
        return motion
    return read_arrangement(motion) if is_project(motion) else read_motion(motion, Overrides(smplx=smplx))


def _passes(check: Callable[[str | Path], object], source: str | Path) -> bool:
    try:
        check(source)
    except InputError:
        return False
    return True
