"""From a source's world to ours: metres, Z up, and the floor at zero."""

from dataclasses import dataclass, replace

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.limits import MAX_BODY_HEIGHT, MIN_BODY_HEIGHT
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats.overrides import Overrides, check_motion_rate
from egocontrol.motion.formats.report import Fact, Report
from egocontrol.motion.formats.take import Take, Track
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import AXES, level, nearest_axis
from egocontrol.motion.retarget.head_path import find_camera_up
from egocontrol.motion.retarget.world import UNITS, body_up, find_floor, find_units, find_up, stature
from egocontrol.motion.sampling import check_finite
from egocontrol.motion.skeleton import REST_HEIGHT


@dataclass(frozen=True, eq=False)
class Imported:
    motion: Motion | CameraPath
    """A camera path stays in the file's own world frame."""
    report: Report
    betas: Float[np.ndarray, " shape"] | None = None
    """An SMPL body's shape."""
    gender: str | None = None
    """An SMPL body's model: neutral, male or female."""


def import_take(take: Take, overrides: Overrides) -> Imported:
    check_finite(take.positions, "the motion")
    check_finite(take.quaternions, "the motion")
    rate = take.rate if overrides.rate is None else Fact(overrides.rate, "given")
    check_motion_rate(rate.value)
    units, height, scale = _size(take, overrides)
    up = Fact(overrides.up, "given") if overrides.up else take.up
    if up.basis == "assumed":
        up = Fact(find_up(take.positions, up.value), "found")
    notes, direction = take.contents.notes, AXES[up.value]
    if up == Fact("-y", "found"):
        direction = body_up(take.positions) / np.linalg.norm(body_up(take.positions))
        notes += ("the motion is in a camera's axes, so it was levelled by the body's balance",)

    positions, quaternions = take.positions, take.quaternions
    if up.value != "z":
        turn = Rotation.from_matrix(level(direction))
        positions = positions @ turn.as_matrix().T
        quaternions = (turn * Rotation.from_quat(quaternions, scalar_first=True)).as_quat(scalar_first=True)
    positions *= scale  # in place: a long take fills much of the memory
    if not (take.grounded and up.value == take.up.value) and (floor := find_floor(positions[..., 2])):
        positions[..., 2] -= floor
        notes += (f"moved {'down' if floor > 0 else 'up'} {abs(floor):.2f} m to stand on the floor",)

    motion = Motion(positions, quaternions, rate.value)
    report = Report(
        **vars(replace(take.contents, notes=notes)),
        frames=len(motion),
        seconds=motion.seconds,
        rate=rate,
        units=units,
        up=Fact(up.value, up.basis),
        height=height,
        person=overrides.person,
    )
    return Imported(motion, report, take.betas, take.gender)


def import_track(track: Track, overrides: Overrides) -> Imported:
    times, rows = np.unique(track.times, return_index=True)
    notes = track.contents.notes
    if repeats := len(track.times) - len(rows):
        notes += (f"skipped {repeats} rows that repeat a time",)
    if (np.diff(rows) < 0).any():
        notes += ("sorted the rows by time",)
    units = _given_units(overrides) or Fact(1.0, "stated")
    cameras = track.T_world_camera[rows]
    cameras[:, :3, 3] *= units.value
    path = CameraPath(cameras, np.arange(len(rows)) / overrides.rate if overrides.rate else times)
    if axis := overrides.up or track.up:
        up = Fact[str](axis, "given" if overrides.up else "stated")
    else:
        up = Fact(nearest_axis(find_camera_up(path)), "found")
    report = Report(
        **vars(replace(track.contents, notes=notes)),
        frames=len(path),
        seconds=path.seconds,
        rate=Fact(path.fps, "given" if overrides.rate else "stated"),
        units=units,
        up=up,
    )
    return Imported(path, report)


def _size(take: Take, overrides: Overrides) -> tuple[Fact[float], Fact[float], float]:
    """The units, the body's height, and the factor from the take's lengths to the motion's."""
    tall = stature(take.positions, take.quaternions)
    if not tall > 1e-9:
        raise InputError("the body has no size: all its joints are in one place")
    if given := _given_units(overrides):
        units = given
    elif take.units and MIN_BODY_HEIGHT <= tall * take.units <= MAX_BODY_HEIGHT:
        units = Fact(take.units, "stated")
    elif found := find_units(tall):
        units = Fact(found, "found")
    else:
        units = Fact((overrides.height or REST_HEIGHT) / tall, "assumed")
    if overrides.height:
        return units, Fact(overrides.height, "given"), overrides.height / tall
    if not MIN_BODY_HEIGHT <= tall * units.value <= MAX_BODY_HEIGHT:
        raise InputError(f"in those units the body is {tall * units.value:.3g} m tall")
    return units, Fact(tall * units.value, "assumed" if units.basis == "assumed" else "found"), units.value


def _given_units(overrides: Overrides) -> Fact[float] | None:
    size = UNITS[overrides.units] if isinstance(overrides.units, str) else overrides.units
    return None if size is None else Fact(size, "given")
