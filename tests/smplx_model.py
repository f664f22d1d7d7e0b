"""Writes a stand-in for the licensed SMPL-X model file, with its layout and our body's surface.

`smplx.create(folder, "smplx")` opens it. Beta 0 makes it 5% larger, and beta 1 makes it 5% deeper.
"""

import numpy as np
from scipy.spatial import KDTree

from egocontrol.body import load_body
from egocontrol.motion.skeleton import Segment

BODY_SEGMENTS = [0, 19, 15, 1, 20, 16, 2, 21, 17, 4, 22, 18, 5, 11, 7, 6, 12, 8, 13, 9, 14, 10]
BODY_PARENTS = [-1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 12, 13, 14, 16, 17, 18, 19]
FACE_JOINTS = [(0.02, 0, -0.02), (0.08, 0.03, 0.04), (0.08, -0.03, 0.04)]
# From the left wrist: index, middle, little and ring fingers, then the thumb.
KNUCKLES = [(0.03, 0.1, 0), (0.005, 0.1, 0), (-0.035, 0.09, 0), (-0.015, 0.095, 0), (0.04, 0.04, -0.02)]
PELVIS = np.array([0.003, -0.35, 0.012])  # as in the real model, it is not at the origin


def write_smplx_model(folder, gender="neutral"):
    """Writes `folder/smplx/SMPLX_<GENDER>.npz`, and returns `folder`."""
    body = load_body()
    vertices = body.surface[:, :3].astype(float)
    joints = [*body.joints[BODY_SEGMENTS], *(body.joints[Segment.Head] + FACE_JOINTS)]
    parents = [*BODY_PARENTS, 15, 15, 15]
    weights = np.zeros((len(vertices), 55))
    weights[:, :22] = body.weights[:, BODY_SEGMENTS]
    weights[:, 6] += body.weights[:, Segment.T12]
    for wrist, side in ((20, 1), (21, -1)):
        first = len(joints)
        for knuckle in KNUCKLES:
            for number in range(3):
                parents.append(len(joints) - 1 if number else wrist)
                joints.append(joints[wrist] + np.add(knuckle, (0, 0.028 * number, 0)) * (1, side, 1))
        fingers = np.flatnonzero(side * (vertices[:, 1] - joints[wrist][1]) > 0.1)
        weights[fingers] = np.eye(55)[first + KDTree(joints[first:]).query(vertices[fingers])[1]]

    regressor = np.zeros((55, len(vertices)))
    for row, joint, near in zip(regressor, joints, KDTree(vertices).query(joints, 200)[1], strict=True):
        row[near] = np.linalg.lstsq(np.vstack([vertices[near].T, np.ones(200)]), [*joint, 1])[0]

    template = (vertices - joints[0])[:, [1, 2, 0]] + PELVIS  # left, up, forward
    shapes = np.zeros((len(vertices), 3, 20), np.float32)
    shapes[..., 0] = 0.05 * template
    shapes[:, 2, 1] = 0.05 * template[:, 2]
    curl = np.tile([0, 0, 0.2], 15)
    path = folder / "smplx" / f"SMPLX_{gender.upper()}.npz"
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        path,
        v_template=template,
        f=body.faces.astype(np.uint32),
        shapedirs=shapes,
        posedirs=np.zeros((len(vertices), 3, 486), np.int8),
        J_regressor=regressor,
        kintree_table=np.array([parents, range(55)]).astype(np.uint32),
        weights=weights / weights.sum(1, keepdims=True),
        hands_componentsl=np.eye(45),
        hands_componentsr=np.eye(45),
        hands_meanl=-curl,
        hands_meanr=curl,
        lmk_faces_idx=np.arange(51),
        lmk_bary_coords=np.full((51, 3), 1 / 3),
        joint2num=np.array({"Pelvis": 0}),  # the real file has pickled entries too
    )
    return folder
