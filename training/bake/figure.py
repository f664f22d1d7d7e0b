"""Anny's unclothed figure, in our axes and our rest pose."""

from importlib.resources import files

import anny
import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from egocontrol.motion.skeleton import REST_HEIGHT, Segment
from egocontrol.training.bake.piece import Piece

PHENOTYPE = {"gender": 0.1, "age": 0.7, "muscle": 0.55, "weight": 0.55}
X, Y, Z = np.eye(3)
_LIMB_BONES = {
    "Shoulder": "clavicle", "UpperArm": "upperarm", "ForeArm": "lowerarm", "Hand": "hand",
    "UpperLeg": "thigh", "LowerLeg": "calf", "Foot": "foot", "Toe": "ball",
}  # fmt: skip
_SEGMENT_BONES = {
    "Pelvis": "pelvis", "L5": "spine_01", "L3": "spine_02", "T12": "spine_03", "T8": "spine_03",
    "Neck": "neck_01", "Head": "head",
    **{f"Left{segment}": f"{bone}_l" for segment, bone in _LIMB_BONES.items()},
    **{f"Right{segment}": f"{bone}_r" for segment, bone in _LIMB_BONES.items()},
}  # fmt: skip

# Degrees, relaxed and closed: the spread towards the thumb, then the bend of each knuckle.
_FINGERS = {
    "index": [(5, 10, 17, 9), (0, 58, 82, 45)],
    "middle": [(0, 14, 23, 11), (0, 66, 85, 45)],
    "ring": [(-4, 17, 27, 12), (-1, 72, 86, 45)],
    "pinky": [(-10, 18, 29, 14), (-3, 78, 84, 45)],
}
# The direction of each of the left thumb's bones, relaxed and closed.
_THUMB = [
    [(0.62, 0.66, -0.42), (0.42, 0.82, -0.38), (0.34, 0.87, -0.34)],
    [(0.48, 0.62, -0.62), (0.05, 0.78, -0.62), (-0.55, 0.72, -0.42)],
]


class Figure:
    def __init__(self) -> None:
        self._model = anny.Anny(rig="game_engine", topology="anny", skinning_method="lbs")
        output = self._model(phenotype_kwargs=PHENOTYPE)
        points = [output[f"rest_{name}"][0].numpy() for name in ("vertices", "bone_heads", "bone_tails")]
        floor, height = points[0][:, 2].min(), np.ptp(points[0][:, 2])
        turn = Rotation.from_euler("z", 90, degrees=True)
        self._vertices, self._heads, self._tails = (
            turn.apply(p - floor * Z) * REST_HEIGHT / height for p in points
        )
        self._bones: list[str] = self._model.bone_labels
        self._weights = np.zeros((len(self._vertices), len(self._bones)))
        rows = np.arange(len(self._vertices))[:, None]
        np.add.at(
            self._weights, (rows, self._model.vertex_bone_indices), self._model.vertex_bone_weights.numpy()
        )

    def joints(self) -> np.ndarray:
        joints = self._pose(0)[1][[self._bones.index(_SEGMENT_BONES[s.name]) for s in Segment]]
        joints[Segment.T8] += 0.4 * (joints[Segment.Neck] - joints[Segment.T12])
        return joints

    def knuckles(self) -> np.ndarray:
        """The relaxed left hand's: three to a finger, then the thumb's two."""
        bones = [f"{finger}_0{number}_l" for finger in _FINGERS for number in (1, 2, 3)]
        return self._pose(0)[1][[self._bones.index(bone) for bone in (*bones, "thumb_02_l", "thumb_03_l")]]

    def piece(self) -> Piece:
        relaxed, half, closed = (self._pose(grip)[0] for grip in (0, 0.5, 1))
        last_bones = [bone.startswith((*_FINGERS, "thumb")) and "03" in bone for bone in self._bones]
        values = {
            "position": relaxed,
            "half_grip": half - relaxed,
            "full_grip": closed - relaxed,
            "weights": self._segment_weights(relaxed),
            "fingertip": self._weights[:, last_bones].sum(1),
            "nail": self._mask("fingernails"),
            "lip": self._mask("lips"),
        }
        return Piece(self._model.faces.numpy(), values)

    def _mask(self, name: str) -> np.ndarray:
        """One of MakeHuman's masks, at each vertex."""
        with (files("anny") / f"data/mpfb2/textures/mpfb_{name}.jpg").open("rb") as file:
            image = np.asarray(Image.open(file).convert("L"))[::-1] / 255
        uv = self._model.texture_coordinates[self._model.face_texture_coordinate_indices].numpy()
        columns, rows = np.moveaxis((uv * (len(image) - 1)).round().astype(int), -1, 0)
        mask = np.zeros(len(self._vertices))
        mask[self._model.faces] = image[rows, columns]
        return mask

    def _segment_weights(self, vertices: np.ndarray) -> np.ndarray:
        segments = {bone: Segment[name] for name, bone in _SEGMENT_BONES.items()} | {"Root": Segment.Pelvis}
        owners = [segments[bone if bone in segments else f"hand_{bone[-1]}"] for bone in self._bones]
        weights = self._weights @ np.eye(23)[owners]
        lower_chest = np.interp(
            vertices[:, 2], self.joints()[Segment.T8, 2] + np.array([-0.06, 0.04]), (1, 0)
        )
        weights[:, Segment.T12] = weights[:, Segment.T8] * lower_chest
        weights[:, Segment.T8] *= 1 - lower_chest
        return weights

    def _pose(self, grip: float) -> tuple[np.ndarray, np.ndarray]:
        """Vertices and bone heads, with each bone aimed where the rest pose has it."""
        aims = self._aims(grip)
        rotations, heads = np.tile(np.eye(3), (len(self._bones), 1, 1)), self._heads.copy()
        for bone, parent in list(enumerate(self._model.bone_parents))[1:]:
            heads[bone] = heads[parent] + rotations[parent] @ (self._heads[bone] - self._heads[parent])
            rotations[bone] = rotations[parent]
            name, _, side = self._bones[bone].rpartition("_")
            if name in aims:
                mirror = np.array([1, 1 if side == "l" else -1, 1])
                now, wanted = (np.atleast_2d(vectors) * mirror for vectors in aims[name])
                now = now @ rotations[parent].T
                turn, _ = Rotation.align_vectors(wanted, now, [np.inf, 1][: len(now)])
                rotations[bone] = turn.as_matrix() @ rotations[parent]
        moved = np.matvec(rotations, self._vertices[:, None] - self._heads) + heads
        return np.vecmat(self._weights, moved), heads

    def _aims(self, grip: float) -> dict[str, tuple]:
        """On the left side: a bone's direction, perhaps a second that fixes its roll, and their goals."""
        head = {b[:-2]: self._heads[i] for i, b in enumerate(self._bones) if b.endswith("_l")}
        along = {
            b[:-2]: self._tails[i] - self._heads[i] for i, b in enumerate(self._bones) if b.endswith("_l")
        }
        across_palm = head["index_01"] - head["pinky_01"]
        aims: dict[str, tuple] = {
            "clavicle": (head["upperarm"] - head["clavicle"], Y - 0.1 * X),
            "upperarm": ([along["upperarm"], along["lowerarm"]], [Y, X]),
            "lowerarm": ([along["lowerarm"], across_palm], [Y, X]),
            "hand": ([head["middle_01"] - head["hand"], across_palm], [Y + 0.08 * X + 0.08 * Z, X]),
            "thigh": (along["thigh"], -Z),
            "calf": (along["calf"], -Z),
            "foot": ([Z, along["foot"]], [Z, X]),
        }
        for finger, (relaxed, closed) in _FINGERS.items():
            spread, *bends = np.radians(relaxed) * (1 - grip) + np.radians(closed) * grip
            for number, bend in enumerate(np.cumsum(bends), 1):
                goal = np.cos(bend) * (np.sin(spread) * X + np.cos(spread) * Y) - np.sin(bend) * Z
                aims[f"{finger}_0{number}"] = along[f"{finger}_0{number}"], goal
        for number, goal in enumerate(np.average(_THUMB, axis=0, weights=(1 - grip, grip)), 1):
            aims[f"thumb_0{number}"] = along[f"thumb_0{number}"], goal
        return aims
