"""A motion put on another rig comes back as it was, whatever the rig's names, axes, units and rest pose."""

from dataclasses import replace

import numpy as np
import pytest
from motions import ARMS, LEGS, S, dance, degrees, metres, posed, read
from rigs import A_POSE, RIGS, Y_UP, Animation, animate, bvh_text, glb_bytes, gltf_parts
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import rigid
from egocontrol.motion.formats import Overrides, read_motion
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import AXES, level

EXACT = [S.Pelvis, S.T8, S.Head, *ARMS, *LEGS]


def assert_recovered(found, truth=None):
    truth = truth or dance()
    assert degrees(found, truth, [S.Head]) < 0.05
    assert degrees(found, truth, EXACT) < 1.5
    assert metres(found, truth, LEGS) < 0.001
    assert metres(found, truth, [S.Head, *ARMS]) < 0.02
    assert np.ptp(found.bone_offsets, axis=0).max() < 2e-4
    assert found.fps == truth.fps


@pytest.mark.parametrize("rig", RIGS)
def test_bvh_in_centimetres_with_an_a_pose(rig, save):
    assert_recovered(read(save(bvh_text(animate(rig, dance(), A_POSE, unit=0.01)))))


@pytest.mark.parametrize("rig", RIGS)
def test_glb_with_any_joint_axes_under_a_scaled_armature(rig, save):
    animation = animate(rig, dance(), A_POSE, "random", unit=0.01)
    assert_recovered(read(save(glb_bytes(*gltf_parts(animation, scale=0.01, nodes_at_rest=False)))))


@pytest.mark.parametrize("rig", sorted(RIGS.keys() - {"rigify-deform", "loose-feet", "momentum"}))
def test_a_rig_with_no_names_is_mapped_by_its_shape(rig, save):
    assert_recovered(read(save(bvh_text(animate(rig, dance()).nameless()))))


@pytest.mark.parametrize("rig", ["mixamo", "unreal", "biped"])
def test_a_rig_with_every_bone_along_x_needs_no_rest_pose(rig, save):
    imported = read_motion(save(bvh_text(animate(rig, dance(), axes="bone"))))
    assert "no rest pose" in str(imported.report)
    assert_recovered(imported.motion)


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case_does_not_matter(case, save):
    imported = read_motion(save(case(bvh_text(animate("mixamo", dance())))))
    assert imported.report.joint_map["LeftLowerLeg"] == case("m:LeftLeg")
    assert_recovered(imported.motion)


@pytest.mark.parametrize("order", ["XYZ", "XZY", "YXZ", "YZX", "ZYX"])
def test_any_rotation_order(order, save):
    assert_recovered(read(save(bvh_text(animate("smpl", dance()), order=order))))


@pytest.mark.parametrize("up", AXES)
@pytest.mark.parametrize("unit", [0.001, 0.0254])
def test_units_and_up_axis_are_found(up, unit, save):
    imported = read_motion(save(bvh_text(animate("smpl", dance(), world=level(AXES[up]).T, unit=unit))))
    assert (imported.report.up.value, imported.report.units.value) == (up, unit)
    assert_recovered(imported.motion)


def test_an_arbitrary_unit_gives_a_typical_height_and_says_so(save):
    imported = read_motion(save(bvh_text(animate("smpl", dance(), unit=0.057))))
    assert imported.report.units.basis == "assumed"
    assert metres(imported.motion, dance(), LEGS) < 0.005


def test_someone_lying_down_stays_down(save):
    lying = posed({S.Pelvis: (0, -90, 0), **A_POSE}, frames=3)
    lying = Motion(lying.positions - (0, 0, 0.85), lying.quaternions, 30)
    assert degrees(read(save(bvh_text(animate("smpl", lying)))), lying, EXACT) < 0.1


def test_a_body_below_the_floor_is_put_on_it(save):
    sunk = dance().transformed(rigid(np.eye(3), np.array([0, 0, -0.9])))
    assert_recovered(read(save(bvh_text(animate("smpl", sunk)))))


def test_a_left_handed_world_is_turned_back(save):
    animation, mirror = animate("mixamo", dance()), np.diag([-1.0, 1, 1, 1])
    mirrored = replace(
        animation, rest=mirror @ animation.rest @ mirror, frames=mirror @ animation.frames @ mirror
    )
    assert_recovered(read(save(bvh_text(mirrored))))


def test_an_inserted_rest_pose_is_dropped_but_a_held_one_is_kept(save):
    animation = animate("mixamo", dance())
    inserted = replace(animation, frames=np.concatenate([animation.rest[None], animation.frames]))
    assert_recovered(read(save(bvh_text(inserted))))
    held = replace(animation, frames=np.concatenate([[animation.rest] * 3, animation.frames]))
    assert len(read(save(bvh_text(held)))) == len(dance()) + 3


def test_a_height_scales_the_path_with_the_body(save):
    path = save(bvh_text(animate("smpl", dance())))
    own, small = read_motion(path), read(path, height=1.2)
    np.testing.assert_allclose(small.positions, own.motion.positions * 1.2 / own.report.height.value)


def test_the_user_has_the_last_word(save):
    path = save(bvh_text(animate("unreal", dance(), unit=0.01)))
    overrides = Overrides(rate=50, units=0.011, up="z", joint_map={"head": "neck_02"})
    imported = read_motion(path, overrides)
    assert {imported.report.rate.basis, imported.report.units.basis, imported.report.up.basis} == {"given"}
    assert imported.motion.fps == 50
    assert "head" in imported.report.unmapped
    turned = dance().transformed(rigid(Y_UP, np.zeros(3)))
    heads, necks = imported.motion.T_world_segment[:, S.Head], turned.T_world_segment[:, S.Neck]
    np.testing.assert_allclose(heads[:, :3, :3], necks[:, :3, :3], atol=1e-3)
    with pytest.raises(InputError, match="no such joint"):
        read(path, joint_map={"Head": "skull"})


@pytest.mark.parametrize("write", [bvh_text, lambda *people: glb_bytes(*gltf_parts(*people))])
def test_one_of_several_people_is_picked(write, save):
    path = save(write(animate("daz", dance()[::-1]), animate("mixamo", dance())))
    assert len(read_motion(path).report.people) == 2
    assert_recovered(read(path, person=2))
    with pytest.raises(InputError, match="no person 3"):
        read(path, person=3)


ON_ALL_FOURS = {
    S.Pelvis: (0, 90, 0),
    **dict.fromkeys([S.RightUpperLeg, S.LeftUpperLeg], (0, -128, 0)),
    **dict.fromkeys([S.RightLowerLeg, S.LeftLowerLeg], (0, 76, 0)),
    S.Head: (0, -90, 0),
    S.RightUpperArm: (0, 0, 90),
    S.LeftUpperArm: (0, 0, -90),
}


@pytest.mark.parametrize("named", [True, False])
def test_a_quadruped_is_refused_but_a_person_on_all_fours_is_not(named, save):
    pose = posed(ON_ALL_FOURS, frames=3)
    animal, person = animate("mixamo", pose, rest=ON_ALL_FOURS), animate("mixamo", pose)
    with pytest.raises(InputError, match="not a biped"):
        read(save(bvh_text(animal if named else animal.nameless())))
    assert degrees(read(save(bvh_text(person))), pose, [S.Head]) < 0.1


@pytest.mark.parametrize("limbs", [1, 2, 5, 8])
def test_snakes_hands_and_spiders_are_refused(limbs, save):
    parents = [-1] + [0 if step == 0 else limb * 5 + step for limb in range(limbs) for step in range(5)]
    spokes = [(np.cos(limb) * step, 0, np.sin(limb) * step) for limb in range(limbs) for step in range(1, 6)]
    rest = rigid(np.eye(3), np.array([(0, 0, 0), *spokes]))
    creature = Animation(parents, parents, rest, np.stack([rest] * 3), 30).nameless()
    with pytest.raises(InputError, match="not a biped"):
        read(save(bvh_text(creature)))


def test_a_quadruped_is_refused_by_its_rest_pose_whatever_it_does(save):
    with pytest.raises(InputError, match="four legs"):
        read(save(glb_bytes(*gltf_parts(animate("numbered", dance(), rest=ON_ALL_FOURS)))))


def test_a_lopsided_rest_pose_still_gives_the_head_exactly(save):
    assert_recovered(read(save(bvh_text(animate("cesium", dance(), A_POSE | {S.LeftUpperArm: (-42, 0, 0)})))))


def test_cmus_unit_is_known(save):
    small = Motion(dance().positions * 0.9, dance().quaternions, 30)
    assert metres(read(save(bvh_text(animate("cmu", small, unit=0.0254 / 0.45)))), small, LEGS) < 0.02


def test_with_no_rest_pose_a_head_and_hand_that_stay_turned_are_not_taken_for_other_axes(save):
    turns = Rotation.from_euler("ZYX", [(0, 0, 0), (40, 0, 0), (0, 80, 0)], degrees=True)
    turned = dance().rotations * turns[(np.arange(23) == S.Head) + 2 * (np.arange(23) == S.LeftHand)]
    motion = Motion(dance().positions, turned.as_quat(scalar_first=True), 30)
    assert_recovered(read(save(bvh_text(animate("mixamo", motion, axes="bone")))), motion)
