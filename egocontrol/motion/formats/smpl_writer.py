"""Writing SMPL-X parameters."""

from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.motion.formats import native
from egocontrol.motion.formats.smpl_body import (
    JOINT_OF_SEGMENT,
    JOINT_PARENTS,
    typical_rest,
)
from egocontrol.motion.formats.smplx_shape import Shape
from egocontrol.motion.kinematics import forward_kinematics
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import R_YUP_ZUP
from egocontrol.motion.retarget.world import ANKLES
from egocontrol.motion.skeleton import Segment


def write(path: Path, motion: Motion, shape: Shape, folder: Path | None) -> None:
    """In AMASS's layout. The `xsens_` arrays keep what SMPL-X cannot: the bones, and a fourth spine joint."""
    betas = np.array(shape.betas or np.zeros(16))
    rotations = motion.rotations.as_matrix()
    world = rotations[:, [JOINT_OF_SEGMENT.index(joint) for joint in range(len(JOINT_PARENTS))]] @ R_YUP_ZUP.T
    local = np.concatenate([world[:, :1], world[:, JOINT_PARENTS[1:]].mT @ world[:, 1:]], axis=1)
    poses = np.pad(_rotation_vectors(local).reshape(len(motion), -1), ((0, 0), (0, 99)))

    # The model's legs are not the wearer's, so it is placed by its ankles, which keeps it on the floor.
    joints = shape.rest(folder) if folder else typical_rest("SMPL-X")
    at_origin = forward_kinematics(joints[Segment.Pelvis], rotations, joints @ R_YUP_ZUP)
    trans = (motion.positions - at_origin)[:, ANKLES].mean(1)
    with path.open("wb") as stream:
        np.savez_compressed(
            stream,
            surface_model_type="smplx",
            gender=shape.gender,
            betas=betas,
            num_betas=len(betas),
            mocap_frame_rate=motion.fps,
            mocap_time_length=len(motion) / motion.fps,
            trans=trans,
            poses=poses,
            root_orient=poses[:, :3],
            pose_body=poses[:, 3:66],
            pose_jaw=poses[:, 66:69],
            pose_eye=poses[:, 69:75],
            pose_hand=poses[:, 75:],
            egocontrol_version=native.VERSION,
            xsens_bones=motion.bone_offsets.round(6),
            xsens_pelvis=motion.positions[:, Segment.Pelvis] - trans,
            xsens_t12=_rotation_vectors(rotations[:, Segment.L3].mT @ rotations[:, Segment.T12]),
        )


def _rotation_vectors(rotations: np.ndarray) -> np.ndarray:
    return Rotation.from_matrix(rotations.reshape(-1, 3, 3), assume_valid=True).as_rotvec()
