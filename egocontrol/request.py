"""Every check on a generation's input, for the command line, the page and Python alike. No torch."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from egocontrol.diffusion.presets import PRESETS as MODELS
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.geometry.lens import Lens
from egocontrol.limits import MAX_FUTURE_SECONDS
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import MEAN_SHAPE, Imported, Overrides, Report, Shape, read_motion
from egocontrol.motion.motion import Motion
from egocontrol.motion.presets import PRESETS
from egocontrol.options import Options
from egocontrol.paths import check_readable
from egocontrol.video import check_clip

__all__ = ["Options", "Request", "check_model", "check_request"]


@dataclass(frozen=True, eq=False)
class Request:
    context: Path
    motion: Motion | CameraPath | str
    """It starts at `options.motion_at`. A string names a preset."""
    lens: Lens | None
    """None where it is to be estimated."""
    options: Options
    report: Report | None
    """What reading the motion's file found and assumed."""
    shape: Shape = MEAN_SHAPE
    """Of the SMPL-X body, if `options.smplx` asks for one."""


def check_request(context: str | Path, motion: str | Path | Motion | CameraPath, options: Options) -> Request:
    """A string is an example's or a preset's name if there is one, and else a path. A `Path` is a path."""
    lens = _lens(options.lens)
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
    try:
        whole = _motion(motion, options.smplx)
    except InputError:
        if isinstance(motion, str | Path) and _passes(_context, motion):
            raise InputError(f"{Path(motion).name} is a video or a photo, not a motion") from None
        raise
    if lens is None and isinstance(context, str) and (example := examples().get(context)):
        lens = _lens(example.lens or "auto")
    report, shape = None, MEAN_SHAPE
    if isinstance(whole, Imported):
        whole, report, shape = whole.motion, whole.report, whole.shape
    if options.smplx:
        shape.model_file(options.smplx)
    return Request(path, _trimmed(whole, options), lens, options, report, shape)


def _lens(text: str) -> Lens | None:
    return None if text.strip().lower() == "auto" else Lens.parse(text)


def check_model(model: str) -> None:
    if model not in MODELS and model.count("/") != 1 and not Path(model).expanduser().is_dir():
        raise InputError(
            f"model {model!r} is not {', '.join(MODELS)}, a folder, or a Hub id such as owner/name"
        )


def _context(context: str | Path, at: float | None = None) -> Path:
    if isinstance(context, str) and _is_name(context):
        if context in examples():
            context = examples()[context].path
        elif not Path(context).is_file():
            raise InputError(
                f"{context!r} is neither a file nor an example; the examples are {', '.join(examples())}"
            )
    check_clip(Path(context), at)
    return Path(context)


def _motion(
    motion: str | Path | Motion | CameraPath, smplx: Path | None = None
) -> Imported | Motion | CameraPath | str:
    if isinstance(motion, Motion | CameraPath) or motion in PRESETS:
        return motion
    if isinstance(motion, str) and _is_name(motion) and not Path(motion).is_file():
        raise InputError(f"{motion!r} is neither a file nor a preset; the presets are {', '.join(PRESETS)}")
    check_readable(Path(motion))
    return read_motion(motion, Overrides(smplx=smplx))


def _trimmed(motion: Motion | CameraPath | str, options: Options) -> Motion | CameraPath | str:
    if isinstance(motion, str):
        if options.motion_at:
            raise InputError(f"motion-at is for motion files: the preset {motion} starts from the context")
        return motion
    rest = motion.between(options.motion_at) if options.motion_at else motion
    if options.seconds is None and rest.seconds > MAX_FUTURE_SECONDS:
        raise InputError(
            f"the motion lasts {rest.seconds:.0f} s and a future at most {MAX_FUTURE_SECONDS} s; "
            "choose a part with --seconds and --motion-at"
        )
    return rest


def _is_name(text: str) -> bool:
    return Path(text).stem == text


def _passes(check: Callable[[str | Path], object], source: str | Path) -> bool:
    try:
        check(source)
    except InputError:
        return False
    return True
