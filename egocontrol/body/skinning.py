"""Fits a mesh to a motion's skeleton, then poses it with dual quaternions."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.motion.skeleton import ANCESTRY, BONE_STARTS, Segment
from egocontrol.render.raster import kernel

type Joints = Float[np.ndarray, "23 3"]
type Pose = Float[np.ndarray, "23 4 4"]

INFLUENCES = 4
_TRUNK = slice(Segment.Pelvis, Segment.T8 + 1)
_HIPS = np.array([Segment.RightUpperLeg, Segment.LeftUpperLeg])
_UPPER_ARMS = np.array([Segment.RightUpperArm, Segment.LeftUpperArm])
_FOREARMS = _UPPER_ARMS + 1
_LIMBS = np.concatenate(
    [[Segment.Neck], _UPPER_ARMS - 1, _UPPER_ARMS, _FOREARMS, _HIPS, _HIPS + 1, _HIPS + 2]
)
"""The segments that end where the next one starts."""

# Flesh spreads a joint's twist along the limb. Six more bones do that: each copies an arm segment,
# turned about the arm by a share of one joint's twist, and takes over towards that joint.
_TWIST_COPIES = np.concatenate([_UPPER_ARMS, _FOREARMS, _FOREARMS])
_TWIST_JOINTS = np.concatenate([_UPPER_ARMS, _FOREARMS, _FOREARMS + 1])
_TWIST_SHARES = np.repeat([-0.6, -0.9, 0.9], 2)
_BONE_SEGMENTS = np.concatenate([np.arange(23), _TWIST_COPIES])


def rest_joints(T_world_segment: Pose) -> Joints:
    """The posed skeleton in the rest pose, with its pelvis at the origin."""
    positions = T_world_segment[:, :3, 3]
    return ANCESTRY @ np.vecmat(positions - positions[BONE_STARTS], T_world_segment[BONE_STARTS, :3, :3])


def strongest(weights: Float[np.ndarray, "vertex bone"]) -> tuple[np.ndarray, np.ndarray]:
    """Each vertex's main bones, strongest first, and their weights."""
    bones = np.argsort(-weights, axis=1)[:, :INFLUENCES]
    kept = np.take_along_axis(weights, bones, axis=1)
    return bones.astype(np.uint8), (kept / kept.sum(1, keepdims=True)).astype(np.float32)


def with_twist_bones(
    weights: Float[np.ndarray, "vertex 23"], vertices: np.ndarray, joints: Joints
) -> Float[np.ndarray, "vertex 29"]:
    lengths = np.abs(joints[_TWIST_COPIES + 1, 1] - joints[_TWIST_COPIES, 1])
    from_joint = np.abs(vertices[:, 1:2]) - np.abs(joints[_TWIST_JOINTS, 1])
    taken = weights[:, _TWIST_COPIES] * (1 + np.sign(_TWIST_SHARES) * 2 * from_joint / lengths).clip(0, 1)
    return np.hstack([weights - taken @ np.eye(23)[_TWIST_COPIES], taken])


def deform(
    surface: Float[np.ndarray, "vertex channel"],
    bones: np.ndarray,
    weights: np.ndarray,
    joints: Joints,
    T_world_segment: Pose,
) -> tuple[np.ndarray, np.ndarray]:
    """Posed positions and normals, from those in the surface's first six channels."""
    target = rest_joints(T_world_segment)
    fits = _fits(joints, target)[_BONE_SEGMENTS].astype(np.float32)
    return _deform(surface, bones, weights, fits, _dual_quaternions(T_world_segment, target))


def _fits(source: Joints, target: Joints) -> Float[np.ndarray, "23 3 4"]:
    """Affine maps between two rest skeletons: one overall scale, and a stretch along each bone."""

    def spans(joints: Joints) -> tuple[np.ndarray, np.ndarray]:
        starts, bones = joints.copy(), np.zeros((23, 3))
        bones[_LIMBS] = joints[_LIMBS + 1] - joints[_LIMBS]
        # Rigs disagree about where the spine's joints lie, so the trunk stretches as one piece.
        starts[_TRUNK] = joints[_HIPS].mean(0)
        bones[_TRUNK] = joints[_UPPER_ARMS].mean(0) - starts[_TRUNK]
        return starts, bones

    (source_starts, source_bones), (target_starts, target_bones) = spans(source), spans(target)
    lengths = np.linalg.norm(source_bones, axis=1)
    scale = np.linalg.norm(target_bones, axis=1).sum() / lengths.sum()
    along = source_bones / np.maximum(lengths, 1e-6)[:, None] ** 2
    linear = scale * np.eye(3) + (target_bones - scale * source_bones)[:, :, None] * along[:, None]
    return np.dstack([linear, target_starts - np.matvec(linear, source_starts)])


def _dual_quaternions(T_world_segment: Pose, rest: Joints) -> Float[np.ndarray, "29 8"]:
    """Each bone's move from the rest pose: two quaternions, xyzw."""
    rotations = T_world_segment[:, :3, :3]
    local = rotations[BONE_STARTS[_TWIST_JOINTS]].mT @ rotations[_TWIST_JOINTS]
    twist = np.arctan2(local[:, 0, 2] - local[:, 2, 0], local[:, 0, 0] + local[:, 2, 2])
    turns = Rotation.from_rotvec(np.outer(twist * _TWIST_SHARES, (0, 1, 0))).as_matrix()
    rotations = np.concatenate([rotations, rotations[_TWIST_COPIES] @ turns])
    shifts = T_world_segment[_BONE_SEGMENTS, :3, 3] - np.matvec(rotations, rest[_BONE_SEGMENTS])
    real = Rotation.from_matrix(rotations, assume_valid=True).as_quat()
    axis, cosine = real[:, :3], real[:, 3:]
    dual = np.hstack([cosine * shifts + np.cross(shifts, axis), -np.vecdot(shifts, axis)[:, None]]) / 2
    return np.hstack([real, dual]).astype(np.float32)


@kernel
def _deform(
    surface: np.ndarray, bones: np.ndarray, weights: np.ndarray, fits: np.ndarray, duals: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    vertices, normals = np.empty((len(surface), 3), np.float32), np.empty((len(surface), 3), np.float32)
    point, blend = np.empty(3, np.float32), np.empty(8, np.float32)
    for i in range(len(surface)):
        point[:], blend[:] = 0, 0
        for k in range(INFLUENCES):
            bone, weight = bones[i, k], weights[i, k]
            if weight <= 0:
                break
            for axis in range(3):
                point[axis] += weight * (
                    fits[bone, axis, 0] * surface[i, 0]
                    + fits[bone, axis, 1] * surface[i, 1]
                    + fits[bone, axis, 2] * surface[i, 2]
                    + fits[bone, axis, 3]
                )
            agreement = np.float32(0)
            for c in range(4):
                agreement += duals[bone, c] * blend[c]
            for c in range(8):
                blend[c] += (-weight if agreement < 0 else weight) * duals[bone, c]
        x, y, z, w = blend[0], blend[1], blend[2], blend[3]
        twice = np.float32(2) / (x * x + y * y + z * z + w * w)
        for a, b, c in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):  # one row of the blend's matrix at a time
            qa, qb, qc = blend[a], blend[b], blend[c]
            ra = np.float32(1) - twice * (qb * qb + qc * qc)
            rb, rc = twice * (qa * qb - qc * w), twice * (qa * qc + qb * w)
            shift = twice * (w * blend[4 + a] - blend[7] * qa + qb * blend[4 + c] - qc * blend[4 + b])
            vertices[i, a] = ra * point[a] + rb * point[b] + rc * point[c] + shift
            normals[i, a] = ra * surface[i, 3 + a] + rb * surface[i, 3 + b] + rc * surface[i, 3 + c]
    return vertices, normals
