"""A skinned human mesh."""

from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

import numpy as np
from jaxtyping import Float, Int

from egocontrol.body.outfit import Outfit
from egocontrol.body.skinning import Joints, Pose, deform, strongest, with_twist_bones
from egocontrol.motion.skeleton import Segment
from egocontrol.render.raster import kernel

type Grip = tuple[float, float]
"""The left hand and the right, from 0 (relaxed) to 1 (closed)."""
type Surface = Float[np.ndarray, "vertex 7"]
"""Position, normal, and the share of the ambient light that arrives."""

VERSION = 1
BUNDLED = Path(str(files("egocontrol.assets") / "body" / "body.npz"))
HEMS = np.array([0.25, 0.45, 0.65, 0.82, 1.0])
"""Where a sleeve can end, from the shoulder (0) to the cuff (1)."""
_CUFF_TO_WRIST = 0.022


class Part(IntEnum):
    """Named as the fields of `Outfit`."""

    skin = 0
    top = 1
    trousers = 2
    shoes = 3


@dataclass(frozen=True, eq=False)
class Body:
    surface: Surface
    """In the rest pose, with long sleeves and relaxed hands."""
    bared: Surface
    """What a vertex gains when the sleeve no longer covers it."""
    gripping: Float[np.ndarray, "2 vertex 7"]
    """What it gains times grip, and times grip squared: fingertips move on arcs."""
    faces: Int[np.ndarray, "face 3"]
    """Counter-clockwise from outside."""
    headless_faces: Int[np.ndarray, "fewer 3"]
    """For the view from the eyes: no head or neck, and the collar is closed."""
    joints: Joints
    weights: Float[np.ndarray, "vertex 23"]
    parts: Int[np.ndarray, " vertex"]
    along_arm: Float[np.ndarray, " vertex"]
    """On the scale of `HEMS`; 0 off the arms."""
    tints: Float[np.ndarray, "2 vertex 3"]
    """Factors on the outfit's colours, for a vertex as cloth and as skin."""

    def skin(
        self, T_world_segment: Pose, grip: Grip = (0, 0), sleeve: float = 1.0
    ) -> tuple[Float[np.ndarray, "vertex 3"], Float[np.ndarray, "vertex 3"]]:
        """Vertices and normals in the world, at the pose's own size. Pass the outfit's `sleeve`."""
        return self.pose(self.shape(grip, sleeve), T_world_segment)

    def shape(self, grip: Grip = (0, 0), sleeve: float = 1.0) -> Surface:
        left, right = np.clip(grip, 0, 1).astype(np.float32)
        return _shape(self.surface, self.bared, self.gripping, self.shows_skin(sleeve), left, right)

    def pose(self, shape: Surface, T_world_segment: Pose) -> tuple[np.ndarray, np.ndarray]:
        return deform(shape, *self._influences, self.joints, T_world_segment)

    def shows_skin(self, sleeve: float) -> np.ndarray:
        return (self.parts == Part.skin) | (self.along_arm > hem(sleeve) + 1e-4)

    def colours(self, outfit: Outfit) -> Float[np.ndarray, "vertex 3"]:
        """Albedo in sRGB, 0 to 1."""
        palette = np.array([getattr(outfit, part.name) for part in Part], np.float32)
        cloth, skin = self.tints[0] * palette[self.parts], self.tints[1] * palette[Part.skin]
        return np.where(self.shows_skin(outfit.sleeve)[:, None], skin, cloth).clip(0, 1)

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        for name in ("bared", "gripping", "weights", "tints"):
            arrays[name] = arrays[name].astype(np.float16)
        np.savez_compressed(path, version=VERSION, **arrays)

    @cached_property
    def _influences(self) -> tuple[np.ndarray, np.ndarray]:
        return strongest(with_twist_bones(self.weights, self.surface, self.joints))


def along_arm(vertices: Float[np.ndarray, "vertex 3"], joints: Joints) -> Float[np.ndarray, " vertex"]:
    """`Body.along_arm`. In the rest pose, the arms run along y."""
    shoulder, wrist = joints[[Segment.LeftUpperArm, Segment.LeftHand], 1]
    return np.maximum((np.abs(vertices[:, 1]) - shoulder) / (wrist - _CUFF_TO_WRIST - shoulder), 0)


def hem(sleeve: float) -> float:
    return float(HEMS[np.abs(HEMS - sleeve).argmin()])


def grip_terms(relaxed: Surface, half: Surface, closed: Surface) -> Float[np.ndarray, "2 vertex 7"]:
    """`Body.gripping`: the parabola through three shapes."""
    return np.stack([4 * half - 3 * relaxed - closed, 2 * (relaxed + closed) - 4 * half])


@cache
def load_body() -> Body:
    """The bundled body, which `training/bake_body.py` makes."""
    with np.load(BUNDLED) as file:
        arrays = dict(file)
    if (version := arrays.pop("version")) != VERSION:
        raise RuntimeError(f"{BUNDLED} has version {version}, not {VERSION}: bake it again")
    return Body(**{k: v.astype(np.float32) if v.dtype.kind == "f" else v for k, v in arrays.items()})


@kernel
def _shape(
    surface: Surface, bared: Surface, gripping: np.ndarray, bare: np.ndarray, left: float, right: float
) -> Surface:
    shape = surface.copy()
    for i in np.flatnonzero(bare):
        grip = left if surface[i, 1] > 0 else right
        for k in range(7):
            shape[i, k] += bared[i, k] + grip * (gripping[0, i, k] + grip * gripping[1, i, k])
        length = np.sqrt(shape[i, 3] ** 2 + shape[i, 4] ** 2 + shape[i, 5] ** 2)
        for k in range(3, 6):
            shape[i, k] /= length
    return shape
