"""Puts a known motion on other tools' rigs, and saves it as they would."""

import json
import re
import struct
from dataclasses import dataclass, replace

import numpy as np
from motions import S, posed
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import rigid
from egocontrol.motion.skeleton import REST_POSITIONS, Segment

# A line is a chain, which may start below an earlier joint: `parent>`. A joint is `name=Segment`, with
# `@share` if it lies part of the way along the segment. A line with * or # is there for each side.
RIGS = {
    "mixamo": """m:Hips=Pelvis m:Spine=L5 m:Spine1=L3@.5 m:Spine2=T8 m:Neck=Neck m:Head=Head
        m:Head> m:HeadTop_End=Head@1
        m:Spine2> m:*Shoulder=Shoulder m:*Arm=UpperArm m:*ForeArm=ForeArm m:*Hand=Hand m:*HandIndex1=Hand@.6
        m:Hips> m:*UpLeg=UpperLeg m:*Leg=LowerLeg m:*Foot=Foot m:*ToeBase=Toe m:*Toe_End=Toe@1""",
    "unreal": """root=World pelvis=Pelvis spine_01=Pelvis@.4 spine_02=L5 spine_03=L3 spine_04=T12 spine_05=T8
        spine_05> neck_01=Neck neck_02=Neck@.5 head=Head
        spine_05> clavicle_#=Shoulder upperarm_#=UpperArm lowerarm_#=ForeArm hand_#=Hand index_01_#=Hand@.6
        upperarm_#> upperarm_twist_01_#=UpperArm@.3
        pelvis> thigh_#=UpperLeg calf_#=LowerLeg foot_#=Foot ball_#=Toe
        root> ik_foot_#=Foot
        root> ik_hand_#=Hand""",
    "rigify": """spine=Pelvis spine.001=L5 spine.002=L3@.5 spine.003=T8 spine.004=Neck spine.005=Neck@.5
        spine.005> spine.006=Head
        spine.003> shoulder.#=Shoulder upper_arm.#=UpperArm forearm.#=ForeArm hand.#=Hand
        spine.003> breast.#=T8@.2
        spine> pelvis.#=Pelvis
        spine> thigh.#=UpperLeg shin.#=LowerLeg foot.#=Foot toe.#=Toe
        foot.#> heel.02.#=Foot@-.3""",
    "rigify-deform": """root=World DEF-spine=Pelvis DEF-spine.001=L5 DEF-spine.002=L3@.5 DEF-spine.003=T8
        DEF-spine.003> DEF-spine.004=Neck DEF-spine.005=Neck@.5 DEF-spine.006=Head
        root> DEF-upper_arm.#=UpperArm DEF-upper_arm.#.001=UpperArm@.5 DEF-forearm.#=ForeArm DEF-hand.#=Hand
        root> DEF-thigh.#=UpperLeg DEF-thigh.#.001=UpperLeg@.5 DEF-shin.#=LowerLeg DEF-foot.#=Foot""",
    "vroid": """Root=World J_Bip_C_Hips=Pelvis J_Bip_C_Spine=L5 J_Bip_C_Chest=T12 J_Bip_C_UpperChest=T8
        J_Bip_C_UpperChest> J_Bip_C_Neck=Neck J_Bip_C_Head=Head J_Sec_Hair1=Head@1 J_Sec_Hair2=Head@3
        J_Bip_C_UpperChest> J_Bip_#_Shoulder=Shoulder J_Bip_#_UpperArm=UpperArm J_Bip_#_LowerArm=ForeArm
        J_Bip_#_LowerArm> J_Bip_#_Hand=Hand
        J_Bip_C_Hips> J_Bip_#_UpperLeg=UpperLeg J_Bip_#_LowerLeg=LowerLeg J_Bip_#_Foot=Foot""",
    "daz": """hip=Pelvis@.5 abdomenLower=L5 abdomenUpper=L3 chestLower=T12 chestUpper=T8 neckLower=Neck
        neckLower> neckUpper=Neck@.5 head=Head
        hip> pelvis=Pelvis@.6
        chestUpper> #Collar=Shoulder #ShldrBend=UpperArm #ShldrTwist=UpperArm@.5 #ForearmBend=ForeArm
        #ForearmBend> #ForearmTwist=ForeArm@.5 #Hand=Hand #Mid1=Hand@.6
        pelvis> #ThighBend=UpperLeg #ThighTwist=UpperLeg@.4 #Shin=LowerLeg #Foot=Foot #Toe=Toe""",
    "biped": """Bip01=Pelvis Bip01~Pelvis=Pelvis Bip01~Spine=L5 Bip01~Spine1=L3@.5 Bip01~Spine2=T8
        Bip01~Spine2> Bip01~Neck=Neck Bip01~Head=Head Bip01~HeadNub=Head@1
        Bip01~Neck> Bip01~#~Clavicle=Shoulder Bip01~#~UpperArm=UpperArm Bip01~#~Forearm=ForeArm
        Bip01~#~Forearm> Bip01~#~Hand=Hand
        Bip01~Spine> Bip01~#~Thigh=UpperLeg Bip01~#~Calf=LowerLeg Bip01~#~Foot=Foot Bip01~#~Toe0=Toe""",
    "smpl": """pelvis=Pelvis spine1=L5 spine2=L3 spine3=T8 neck=Neck head=Head
        spine3> *_collar=Shoulder *_shoulder=UpperArm *_elbow=ForeArm *_wrist=Hand *_hand=Hand@.5
        pelvis> *_hip=UpperLeg *_knee=LowerLeg *_ankle=Foot *_foot=Toe""",
    "cesium": """torso_joint_1=Pelvis torso_joint_2=L3 torso_joint_3=T8 neck_joint_1=Neck neck_joint_2=Head
        torso_joint_3> arm_joint_#_1=UpperArm arm_joint_#_2=ForeArm arm_joint_#_3=Hand
        torso_joint_1> leg_joint_#_1=UpperLeg leg_joint_#_2=LowerLeg leg_joint_#_3=Foot leg_joint_#_5=Toe""",
    "numbered": """b_Hip=Pelvis b_Spine01=L5 b_Spine02=T8 b_Neck=Neck b_Head=Head
        b_Spine02> b_*UpperArm=UpperArm b_*ForeArm=ForeArm b_*Hand=Hand
        b_Hip> b_*Leg01=UpperLeg b_*Leg02=LowerLeg b_*Foot01=Foot b_*Foot02=Toe""",
    "makehuman": """root=Pelvis spine05=Pelvis@.3 spine04=L5 spine03=L3 spine02=T12 spine01=T8 neck01=Neck
        neck01> neck02=Neck@.3 neck03=Neck@.7 head=Head jaw=Head@.1
        spine01> clavicle.#=Shoulder shoulder01.#=Shoulder@.6 upperarm01.#=UpperArm upperarm02.#=UpperArm@.3
        upperarm02.#> lowerarm01.#=ForeArm lowerarm02.#=ForeArm@.5 wrist.#=Hand finger3-1.#=Hand@.5
        root> pelvis.#=Pelvis upperleg01.#=UpperLeg upperleg02.#=UpperLeg@.2 lowerleg01.#=LowerLeg
        lowerleg01.#> lowerleg02.#=LowerLeg@.5 foot.#=Foot toe3-1.#=Toe""",
    "momentum": """body_world=World b_root=Pelvis b_spine0=Pelvis@.3 b_spine1=L5@.5 b_spine2=T12 b_spine3=T8
        b_spine3> b_neck0=Neck b_head=Head b_head_null=Head@1
        b_spine3> b_#_shoulder=Shoulder p_#_scap=Shoulder@.5 b_#_arm=UpperArm b_#_forearm=ForeArm
        b_#_forearm> b_#_wrist_twist=ForeArm@.9 b_#_wrist=Hand b_#_index1=Hand@.5
        b_root> b_#_upleg=UpperLeg b_#_leg=LowerLeg b_#_foot_twist=LowerLeg@1 b_#_foot=Foot b_#_ball=Toe""",
    "loose-feet": """Bone=World Body=Pelvis Hips=Pelvis@.2 Abdomen=L5 Torso=T8 Neck=Neck Head=Head
        Torso> Shoulder.#=Shoulder UpperArm.#=UpperArm LowerArm.#=ForeArm Palm.#=Hand
        Body> UpperLeg.#=UpperLeg LowerLeg.#=LowerLeg
        Bone> Foot.#=Foot""",
    "cmu": """Hips=Pelvis LowerBack=L5 Spine=L3 Spine1=T8 Neck=Neck@-.5 Neck1=Neck Head=Head
        Spine1> *Shoulder=Shoulder *Arm=UpperArm *ForeArm=ForeArm *Hand=Hand
        Hips> #HipJoint=Pelvis *UpLeg=UpperLeg *Leg=LowerLeg *Foot=Foot *ToeBase=Toe""",
    "mvn": """Hips=Pelvis Chest=L5 Chest2=L3 Chest3=T12 Chest4=T8 Neck=Neck Head=Head
        Chest4> *Collar=Shoulder *Shoulder=UpperArm *Elbow=ForeArm *Wrist=Hand
        Hips> *Hip=UpperLeg *Knee=LowerLeg *Ankle=Foot *Toe=Toe""",
    "minimal": """Hips=Pelvis Chest=T8 Head=Head
        Chest> *Shoulder=UpperArm *Elbow=ForeArm *Wrist=Hand
        Hips> *Hip=UpperLeg *Knee=LowerLeg *Ankle=Foot""",
}
T_POSE = {}
A_POSE = {
    S.RightUpperArm: (50, 0, 0),
    S.RightForeArm: (0, 0, 30),
    S.LeftUpperArm: (-50, 0, 0),
    S.LeftForeArm: (0, 0, -30),
    **dict.fromkeys([S.RightUpperLeg, S.LeftFoot], (-6, 0, 0)),
    **dict.fromkeys([S.LeftUpperLeg, S.RightFoot], (6, 0, 0)),
}
Y_UP = np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0.0]])
_BONES = np.diff(REST_POSITIONS, axis=0, append=0)
_BONES[[6, 10, 14, 18, 22]] = (0, 0, 0.18), (0, -0.17, 0), (0, 0.17, 0), (0.06, 0, 0), (0.06, 0, 0)


@dataclass(frozen=True)
class Animation:
    names: list
    parents: list
    rest: np.ndarray
    """Each joint in the world, as a 4 x 4 matrix."""
    frames: np.ndarray
    fps: float

    def nameless(self):
        return replace(self, names=[f"b{number}" for number in range(len(self.names))])

    def local(self, poses):
        with_world = np.concatenate([poses, np.broadcast_to(np.eye(4), (*poses.shape[:-3], 1, 4, 4))], -3)
        return np.linalg.inv(with_world[..., self.parents, :, :]) @ poses


def animate(rig, motion, rest=T_POSE, axes="world", world=Y_UP, unit=1.0):
    """`axes` are the joints' own: the world's in the rest pose, `random`, or with X along each `bone`."""
    names, parents, segments, shares = _joints(RIGS[rig])
    rest, moving = posed(rest), segments >= 0
    turn = {
        "world": rest.rotations.as_matrix()[0, segments].mT @ world.T,
        "random": Rotation.random(len(names), rng=0).as_matrix(),
        "bone": np.array([_along(_BONES[segment]) for segment in segments]),
    }[axes]

    def poses(source):
        joints = source.T_world_segment[:, segments] @ rigid(turn, shares[:, None] * _BONES[segments])
        joints = rigid(world, np.zeros(3)) @ joints
        joints[..., :3, 3] /= unit
        return np.where(moving[:, None, None], joints, np.eye(4))

    return Animation(names, parents, poses(rest)[0], poses(motion), motion.fps)


def bvh_text(*people, order="ZXY"):
    """Every joint has position channels, so a joint may follow something other than its parent."""
    lines, columns = ["HIERARCHY"], []

    def add(person, joint, local):
        lines.append(f"{'JOINT' if person.parents[joint] >= 0 else 'ROOT'} {person.names[joint]}\n{{")
        lines.append("OFFSET {:.6f} {:.6f} {:.6f}".format(*person.local(person.rest)[joint, :3, 3]))
        lines.append("CHANNELS 6 Xposition Yposition Zposition " + " ".join(f"{a}rotation" for a in order))
        rotations = Rotation.from_matrix(local[:, joint, :3, :3])
        columns.extend([local[:, joint, :3, 3], rotations.as_euler(order, True, suppress_warnings=True)])
        for child in np.flatnonzero(np.equal(person.parents, joint)):
            add(person, child, local)
        lines.append("}")

    for person in people:
        add(person, 0, person.local(person.frames))
    rows = [" ".join(f"{value:.6f}" for value in row) for row in np.hstack(columns)]
    return "\n".join(
        [*lines, "MOTION", f"Frames: {len(rows)}", f"Frame Time: {1 / people[0].fps:.6f}", *rows, ""]
    )


def gltf_parts(*people, scale=1.0, nodes_at_rest=True):
    """The JSON and the buffer. Each person hangs from an armature node with this scale."""
    tree = {"asset": {"version": "2.0"}, "nodes": [], "skins": [], "accessors": [], "bufferViews": []}
    animation, data = {"name": "dance", "samplers": [], "channels": []}, bytearray()
    for number, person in enumerate(people):
        first, local = len(tree["nodes"]) + 1, person.local(person.frames)
        tree["nodes"].append({"name": f"Armature{number}", "scale": [scale] * 3, "children": [first]})
        times = accessor(tree, data, np.arange(len(local)) / person.fps, "SCALAR")
        for joint, default in enumerate(person.local(person.rest) if nodes_at_rest else local[0]):
            children = (first + np.flatnonzero(np.equal(person.parents, joint))).tolist()
            tree["nodes"].append({"name": person.names[joint], "children": children})
            for (path, kind, keys), (_, _, value) in zip(
                _parts(local[:, joint]), _parts(default), strict=True
            ):
                tree["nodes"][-1][path] = value.tolist()
                target = {"node": first + joint, "path": path}
                animation["channels"].append({"sampler": len(animation["samplers"]), "target": target})
                animation["samplers"].append({"input": times, "output": accessor(tree, data, keys, kind)})
        binds = accessor(tree, data, np.linalg.inv(person.rest).mT, "MAT4")
        tree["skins"].append({"joints": list(range(first, len(tree["nodes"]))), "inverseBindMatrices": binds})
    return tree | {"animations": [animation], "buffers": [{}]}, data


def accessor(tree, data, values, kind):
    tree["bufferViews"].append({"buffer": 0, "byteOffset": len(data)})
    data += np.asarray(values, "<f4").tobytes()
    view = len(tree["bufferViews"]) - 1
    tree["accessors"].append({"bufferView": view, "componentType": 5126, "type": kind, "count": len(values)})
    return view


def glb_bytes(tree, data):
    text = json.dumps(tree).encode()
    text += b" " * (-len(text) % 4)
    header = struct.pack("<4s3I4s", b"glTF", 2, 28 + len(text) + len(data), len(text), b"JSON")
    return header + text + struct.pack("<I4s", len(data), b"BIN") + data


def _parts(matrices):
    rotations = Rotation.from_matrix(matrices[..., :3, :3]).as_quat()
    return ("translation", "VEC3", matrices[..., :3, 3]), ("rotation", "VEC4", rotations)


def _along(bone):
    x = bone / np.linalg.norm(bone)
    y = np.cross(x, [0, 0, 1] if abs(x[1]) > 0.9 else [0, 1, 0])
    return np.column_stack([x, y, np.cross(x, y)])


def _joints(description):
    names, parents, segments, shares = [], [], [], []
    for line in description.splitlines():
        for side in ("Right", "Left") if re.search("[*#]", line) else ("",):
            parent = -1
            for token in line.replace("*", side).replace("#", side[:1].lower()).split():
                name, _, place = token.replace("~", " ").partition("=")
                if name.endswith(">"):
                    parent = names.index(name[:-1])
                    continue
                segment, _, share = place.partition("@")
                names.append(name)
                parents.append(parent)
                segments.append(Segment.__members__.get(side + segment, Segment.__members__.get(segment, -1)))
                shares.append(float(share or 0))
                parent = len(names) - 1
    return names, parents, np.array(segments), np.array(shares)
