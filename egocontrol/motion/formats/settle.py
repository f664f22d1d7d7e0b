"""From a source's world to ours: metres, Z up, and the floor at zero."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import normalize
from egocontrol.limits import MAX_BODY_HEIGHT, MIN_BODY_HEIGHT
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats.imported import Imported
from egocontrol.motion.formats.overrides import Overrides, check_motion_rate
from egocontrol.motion.formats.report import Fact, Report
from egocontrol.motion.formats.take import Take, Track
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import AXES, Axis, level, nearest_axis
from egocontrol.motion.retarget.head_path import find_camera_up, stood_up
from egocontrol.motion.retarget.plant import fit_size, steadying_shift, walking_shift
from egocontrol.motion.retarget.world import UNITS, body_up, find_floor, find_units, find_up, stature
from egocontrol.motion.sampling import check_finite
from egocontrol.motion.skeleton import REST_HEIGHT

_FARTHEST = 1e9


def settle_take(take: Take, overrides: Overrides) -> Imported:
    """The take's arrays are used up: a long one fills much of the memory."""
    positions, quaternions, notes = take.positions, take.quaternions, take.contents.notes
    check_finite(positions, "the motion")
    check_finite(quaternions, "the motion")
    if max(positions.max(), -positions.min()) > _FARTHEST:
        raise InputError(f"it is damaged: a joint is more than {_FARTHEST:g} units from the origin")
    rate = take.rate if overrides.rate is None else Fact(overrides.rate, "given")
    check_motion_rate(rate.value)
    tall = stature(positions, quaternions)
    units = _units(tall, take.units, overrides)
    positions *= units.value
    tall *= units.value

    up: Fact[Axis] = Fact(overrides.up, "given") if overrides.up else take.up
    if up.basis == "assumed":
        has_floor = take.path != "missing"
        up = Fact(find_up(positions, up.value) if has_floor else nearest_axis(body_up(positions)), "found")
    direction = AXES[up.value]
    if up == Fact("-y", "found") and take.up.value != "-y":
        direction = normalize(body_up(positions))
        notes += ("the motion is in a camera's axes, so it was levelled by the body's balance",)
    if up.value != "z":
        positions, quaternions = positions @ level(direction).T, quaternions @ _turner(level(direction))

    if take.path == "rough":
        size = fit_size(positions, rate.value)
        positions += (size - 1) * (positions - positions[:, :1])
        positions += steadying_shift(positions, rate.value)[:, None]
        tall *= size
    elif take.path == "missing":
        positions += walking_shift(positions)[:, None]
    if not (take.grounded and up.value == take.up.value) and (floor := find_floor(positions[..., 2])):
        positions[..., 2] -= floor
        notes += (f"moved {'down' if floor > 0 else 'up'} {abs(floor):.2f} m to stand on the floor",)
    height = Fact(tall, "assumed" if units.basis == "assumed" else "found")
    if overrides.height:
        positions *= overrides.height / tall
        height = Fact(overrides.height, "given")

    motion = Motion(positions, quaternions, rate.value)
    contents = vars(replace(take.contents, notes=notes))
    report = Report(
        **contents,
        frames=len(motion),
        seconds=motion.seconds,
        rate=rate,
        units=units,
        up=up,
        height=height,
        person=overrides.person,
    )
    return Imported(motion, report, take.shape)


def settle_track(track: Track, overrides: Overrides) -> Imported:
    if overrides.height:
        raise InputError("it is a camera path, which has no body to scale; its own heights decide")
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
    up: Fact[Axis]
    if axis := overrides.up or track.up:
        up = Fact(axis, "given" if overrides.up else "stated")
    else:
        up = Fact(nearest_axis(find_camera_up(path)), "found")
    if stood_up(path) is not path:
        notes += ("the camera seems to lie on its side; a body that follows it holds its head upright",)
    rate = Fact(path.fps, "given" if overrides.rate else "stated")
    contents = vars(replace(track.contents, notes=notes))
    return Imported(
        path, Report(**contents, frames=len(path), seconds=path.seconds, rate=rate, units=units, up=up)
    )


def _units(tall: float, stated: float | None, overrides: Overrides) -> Fact[float]:
    """For a body so many units tall."""
    if not tall > 1e-9:
        raise InputError("the body has no size: all its joints are in one place")
    if given := _given_units(overrides):
        if not MIN_BODY_HEIGHT <= tall * given.value <= MAX_BODY_HEIGHT:
            raise InputError(f"in those units the body is {tall * given.value:.3g} m tall")
        return given
    if stated and MIN_BODY_HEIGHT - 0.01 <= tall * stated <= MAX_BODY_HEIGHT + 0.01:
        return Fact(stated, "stated")
    return Fact(found, "found") if (found := find_units(tall)) else Fact(REST_HEIGHT / tall, "assumed")


def _given_units(overrides: Overrides) -> Fact[float] | None:
    size = UNITS[overrides.units] if isinstance(overrides.units, str) else overrides.units
    return None if size is None else Fact(size, "given")


def _turner(rotation: np.ndarray) -> np.ndarray:
    """Turning is linear in a quaternion, so this 4 x 4 matrix does it, many times as fast as `Rotation`."""
    basis = Rotation.from_quat(np.eye(4), scalar_first=True)
    return (Rotation.from_matrix(rotation) * basis).as_quat(scalar_first=True)
