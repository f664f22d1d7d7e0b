"""A `Body` from the user's own SMPL-X model, with the outfit painted on. Needs the `smplx` extra."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from jaxtyping import Float, Int

from egocontrol.body.mesh import Body, Part, along_arm, grip_terms, load_body
from egocontrol.errors import InputError
from egocontrol.geometry.transforms import normalize
from egocontrol.motion.formats import MEAN_SHAPE, Shape
from egocontrol.motion.formats.smpl_body import JOINT_OF_SEGMENT, segment_positions
from egocontrol.motion.retarget.axes import R_YUP_ZUP
from egocontrol.motion.skeleton import Segment

_JOINT_SEGMENTS = [
    *map(JOINT_OF_SEGMENT.index, range(22)),
    *[Segment.Head] * 3,
    *[Segment.LeftHand] * 15,
    *[Segment.RightHand] * 15,
]
_FIELDS = "f", "posedirs", "kintree_table", "weights", "hands_meanl", "hands_meanr"
_LEFT_FIST = np.vstack(
    [
        np.tile([(0, 0, -1.2), (0, 0, -1.4), (0, 0, -0.8)], (4, 1)),
        [(0.9, 0.3, -0.1), (0, 0.3, 0), (0, 0.7, 0)],
    ]
)
"""Rotation vectors for four fingers, then the thumb."""


@lru_cache(maxsize=4)
def wearer_body(smplx: Path | None, shape: Shape = MEAN_SHAPE) -> Body:
    """From the model in this folder, or without one, the bundled body."""
    if smplx is None:
        return load_body()
    model = shape.model(smplx, *_FIELDS)
    try:
        shapes, joints = _shapes(model)
        return _dress(shapes, segment_positions(joints), model["f"].astype(np.int32), model["weights"])
    except (ValueError, IndexError, RuntimeError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"{shape.model_file(smplx)} is not an SMPL-X model: {cause}") from None
    except ImportError:
        raise InputError("showing an SMPL-X body needs the smplx package: pip install smplx") from None


def _shapes(model: dict[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """In our axes: the vertices with relaxed, half-closed and closed hands, and the joints."""
    import torch
    from smplx.lbs import lbs

    relaxed = np.concatenate([model["hands_meanl"], model["hands_meanr"]])
    closed = np.concatenate([_LEFT_FIST, _LEFT_FIST * (1, -1, -1)]).ravel()
    vertices, joints = lbs(
        betas=torch.zeros(3, 0, dtype=torch.float64),  # the template has its shape already
        pose=torch.tensor(np.pad(np.linspace(relaxed, closed, 3), ((0, 0), (75, 0)))),
        v_template=torch.tensor(model["v_template"]),
        shapedirs=torch.zeros(*model["v_template"].shape, 0, dtype=torch.float64),
        posedirs=torch.from_numpy(model["posedirs"]).flatten(0, 1).T,
        J_regressor=torch.tensor(model["j_regressor"]),
        parents=torch.tensor([-1, *model["kintree_table"][0, 1:].astype(int)]),
        lbs_weights=torch.tensor(model["weights"]),
    )
    return vertices.numpy() @ R_YUP_ZUP, joints[0].numpy() @ R_YUP_ZUP


def _dress(shapes: np.ndarray, joints: np.ndarray, faces: np.ndarray, joint_weights: np.ndarray) -> Body:
    origin = np.array([*joints[Segment.Pelvis, :2], shapes[0, :, 2].min()])
    shapes, joints = shapes - origin, joints - origin
    weights = (joint_weights @ np.eye(len(Segment))[_JOINT_SEGMENTS]).astype(np.float32)
    relaxed, half, closed = (_surface(vertices, faces) for vertices in shapes)
    heights = shapes[0, :, 2]
    is_head = weights[:, [Segment.Neck, Segment.Head]].sum(1) > 0.5
    along = along_arm(shapes[0], joints) * (heights > joints[Segment.L3, 2])
    parts = np.select(
        [is_head | (along > 1), heights < joints[Segment.LeftFoot, 2] + 0.02, heights < joints[0, 2]],
        [Part.skin, Part.shoes, Part.trousers],
        Part.top,
    )
    return Body(
        surface=relaxed,
        bared=np.zeros_like(relaxed),
        gripping=grip_terms(relaxed, half, closed) * (along > 1)[:, None],
        faces=faces,
        headless_faces=_without(faces, is_head[faces].any(1)),
        joints=joints,
        weights=weights,
        parts=parts,
        along_arm=along,
        tints=np.ones((2, len(parts), 3), np.float32),
    )


def _surface(vertices: Float[np.ndarray, "vertex 3"], faces: np.ndarray) -> Float[np.ndarray, "vertex 7"]:
    a, b, c = vertices[faces.T]
    normals = np.zeros_like(vertices)
    np.add.at(normals, faces, np.cross(b - a, c - a)[:, None])
    return np.column_stack([vertices, normalize(normals), np.ones(len(vertices))]).astype(np.float32)


def _without(faces: Int[np.ndarray, "face 3"], removed: np.ndarray) -> Int[np.ndarray, "fewer 3"]:
    """The other faces, and a fan that closes the opening."""

    def edges(some: np.ndarray) -> set[tuple[int, int]]:
        return set(zip(some.ravel().tolist(), np.roll(some, -1, 1).ravel().tolist(), strict=True))

    rim = sorted(edges(faces[removed]) & edges(faces[~removed, ::-1]))
    fan = np.array([(a, b, rim[0][0]) for a, b in rim], np.int32).reshape(-1, 3)
    return np.concatenate([faces[~removed], fan])
