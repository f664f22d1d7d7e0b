"""What BVH and glTF share: a rig becomes a take."""

from dataclasses import replace

from egocontrol.errors import InputError
from egocontrol.limits import MAX_RIG_JOINTS
from egocontrol.motion.formats.overrides import Overrides
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.take import Take
from egocontrol.motion.retarget.retarget import retarget
from egocontrol.motion.retarget.rig import Rig


def take_from_rig(rig: Rig, contents: Contents, rate: Fact[float], overrides: Overrides) -> Take:
    body = retarget(rig, overrides.joint_map)
    return Take(
        replace(
            contents, joint_map=body.joint_map, unmapped=body.unmapped, notes=contents.notes + body.notes
        ),
        body.positions,
        body.quaternions,
        rate,
        Fact(body.up, "stated" if body.is_xsens else "assumed"),
        grounded=body.is_xsens,
    )


def check_joint_count(count: int) -> None:
    if count > MAX_RIG_JOINTS:
        raise InputError(f"its rig has more than the limit of {MAX_RIG_JOINTS} joints")
