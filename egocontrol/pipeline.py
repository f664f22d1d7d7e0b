"""A context and a motion in, the future out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from egocontrol.backends.base import Backend, Frames
from egocontrol.backends.direct import DirectBackend
from egocontrol.backends.guided import GuidedBackend
from egocontrol.backends.shots import output_times, shots
from egocontrol.body import Body
from egocontrol.body.smplx import wearer_body
from egocontrol.context import Context
from egocontrol.diffusion.checkpoint import load_checkpoint
from egocontrol.geometry.lens import Lens
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import MEAN_SHAPE, Shape
from egocontrol.motion.motion import Motion
from egocontrol.motion.place import coast, place
from egocontrol.motion.placed import Placed
from egocontrol.options import Options
from egocontrol.paths import check_writable
from egocontrol.perception.analysis import analyse
from egocontrol.request import Request, check_request
from egocontrol.scene.obstacles import obstacles
from egocontrol.timing import FPS
from egocontrol.video import read_clip, write_video


@dataclass(frozen=True, eq=False)
class Future:
    """Its frames are made when they are asked for, and come out the same each time."""

    context: Context
    placed: Placed
    options: Options
    backend: Backend[Any]
    mesh: Body
    inputs: tuple[Path, ...] = ()
    """Files that `save` will not overwrite."""

    @property
    def frame_count(self) -> int:
        return len(output_times(self.placed, self.options.fps))

    def chunks(self) -> Iterator[Frames]:
        state = self.backend.start(self.context, self.options)
        for shot in shots(self.placed, self.options.control, self.options.fps, self.mesh):
            frames, state = self.backend.step(state, shot)
            yield frames

    def frames(self) -> Frames:
        return np.concatenate(list(self.chunks()))

    def save(self, path: str | Path) -> None:
        check_writable(Path(path), *self.inputs)
        write_video((frame for chunk in self.chunks() for frame in chunk), Path(path), self.options.fps)


def generate(context: str | Path, motion: str | Path | Motion | CameraPath, **options: Any) -> Future:
    """The arguments are those of `egocontrol generate`; `Options` lists the options."""
    return render(check_request(context, motion, Options(**options)))


def render(request: Request) -> Future:
    options = request.options
    load_backend(options.model).check(options)
    context = load_context(request.context, options.at, request.lens)
    placed = place(request.motion, context.stance, seconds=options.seconds, obstacles=obstacles(context))
    return future(context, placed, options, (request.context,), request.shape)


def future(
    context: Context,
    placed: Placed,
    options: Options,
    inputs: tuple[Path, ...] = (),
    shape: Shape = MEAN_SHAPE,
) -> Future:
    """Of a motion that is already placed. With no control, only its length is used."""
    backend = load_backend(options.model)
    backend.check(options)
    if options.control == "none":
        placed = coast(context.T_world_camera, (len(placed.T_world_camera) - 1) / FPS)
    return Future(context, placed, options, backend, wearer_body(options.smplx, shape), inputs)


def warm_up(model: str = "mini") -> None:
    """Load the networks and compile the kernels, so that the first real request does not wait."""
    context = analyse(np.random.default_rng(0).integers(256, size=(1, 64, 64, 3), dtype=np.uint8))
    if isinstance(load_backend(model), GuidedBackend):
        future(context, place("look-down", context.stance, seconds=1), Options(size=64, model=model)).frames()


def load_context(path: Path, at: float | None = None, lens: Lens | None = None) -> Context:
    return _context(path.resolve(), _stamp(path), at, lens)


def load_backend(model: str) -> Backend[Any]:
    return _backend(model, _stamp(Path(model) / "config.json"))


def _stamp(path: Path) -> tuple[int, ...]:
    """Changes when the file does, so that nothing cached goes stale."""
    if not path.is_file():
        return ()
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=2)
def _backend(model: str, _: tuple[int, ...]) -> Backend[Any]:
    denoiser = load_checkpoint(model)
    return GuidedBackend(denoiser) if denoiser.config.backend == "guided" else DirectBackend(denoiser)


@lru_cache(maxsize=4)
def _context(path: Path, _: tuple[int, ...], at: float | None, lens: Lens | None) -> Context:
    return analyse(read_clip(path, at), lens)
