import numpy as np
import pytest
from body_scenes import REACH, pose

from egocontrol.body import Outfit, load_body
from egocontrol.body.mesh import BUNDLED, HEMS, Part
from egocontrol.geometry.transforms import camera_rotation, rigid, transform_points
from egocontrol.motion.skeleton import REST_HEIGHT, REST_POSITIONS, Segment

BODY = load_body()
LEFT = BODY.surface[:, 1] > 0


def test_the_asset_is_small_and_its_weights_sum_to_one():
    assert BUNDLED.stat().st_size < 2e6
    np.testing.assert_allclose(BODY.weights.sum(1), 1, atol=2e-3)


def test_the_rest_pose_stands_on_the_floor_at_full_height_facing_forward():
    vertices, _ = BODY.skin(pose())
    assert vertices[:, 2].min() == pytest.approx(0, abs=0.02)
    assert vertices[:, 2].max() == pytest.approx(REST_HEIGHT, abs=0.03)
    assert vertices[BODY.parts == Part.shoes, 0].mean() > 0.03


@pytest.mark.parametrize("sleeve", [0, 1])
def test_faces_are_counter_clockwise_and_agree_with_the_normals(sleeve):
    vertices, normals = BODY.skin(pose(**REACH), (1, 0.5), sleeve)
    a, b, c = vertices[BODY.faces.T]
    areas = np.cross(b - a, c - a) / 2
    assert 0.06 < np.vecdot(a, areas).sum() / 3 < 0.11  # a clothed adult's cubic metres
    sizes = np.linalg.norm(areas, axis=1)
    assert sizes[np.vecdot(areas, normals[BODY.faces].sum(1)) < 0].sum() < 0.01 * sizes.sum()
    np.testing.assert_allclose(np.linalg.norm(normals, axis=1), 1, atol=1e-3)


def test_the_headless_body_is_closed_and_ends_at_the_collar():
    vertices, _ = BODY.skin(pose())
    a, b, c = vertices[BODY.headless_faces.T].astype(float)
    np.testing.assert_allclose(np.cross(b - a, c - a).sum(0), 0, atol=1e-5)
    assert a[:, 2].max() < REST_POSITIONS[Segment.Head, 2] - 0.03


def test_moving_and_scaling_the_skeleton_does_the_same_to_the_mesh():
    move = rigid(camera_rotation(2, 0.4, 1), np.array([3.0, -2, 1]))
    vertices, normals = BODY.skin(pose(**REACH))
    moved, turned = BODY.skin(move @ pose(0.7 * REST_POSITIONS, **REACH))
    np.testing.assert_allclose(moved, transform_points(move, 0.7 * vertices), atol=1e-4)
    np.testing.assert_allclose(turned, normals @ move[:3, :3].T, atol=1e-4)


def test_a_longer_forearm_carries_the_hand_with_it():
    rest = REST_POSITIONS.copy()
    rest[Segment.LeftHand, 1] += 0.08
    shift = BODY.skin(pose(rest))[0] - BODY.skin(pose())[0]
    hand = BODY.weights[:, Segment.LeftHand] > 0.999
    assert np.abs(shift[hand] - (0, 0.08, 0)).max() < 0.005


def test_bones_of_no_length_keep_the_body_whole():
    rest = REST_POSITIONS.copy()
    rest[[Segment.L5, Segment.L3]] = rest[Segment.Pelvis]
    rest[Segment.T8] = rest[Segment.T12]
    np.testing.assert_allclose(BODY.skin(pose(rest))[0], BODY.skin(pose())[0], atol=1e-5)


@pytest.mark.parametrize("joint", ["LeftUpperArm", "LeftForeArm", "LeftHand"])
@pytest.mark.parametrize("degrees", [-150, 90])
def test_twisting_an_arm_does_not_pinch_it(joint, degrees):
    arm = LEFT & (BODY.along_arm > 0.1)

    def radii(T_world_segment):
        offsets = BODY.skin(T_world_segment)[0][arm] - REST_POSITIONS[Segment.LeftHand]
        return np.hypot(offsets[:, 0], offsets[:, 2])

    np.testing.assert_allclose(radii(pose(**{joint: (0, degrees, 0)})), radii(pose()), atol=0.004)


def test_each_grip_closes_its_own_hand_and_fingers_keep_their_girth():
    relaxed, half, closed = (BODY.skin(pose(), (grip, 0))[0] for grip in (0, 0.5, 1))
    np.testing.assert_array_equal(closed[~LEFT], relaxed[~LEFT])
    assert relaxed[:, 1].max() - closed[:, 1].max() > 0.05
    tips = BODY.faces[(relaxed[BODY.faces, 1] > relaxed[:, 1].max() - 0.02).all(1)]
    lengths = [np.linalg.norm(v[tips[:, 0]] - v[tips[:, 1]], axis=1).sum() for v in (relaxed, half)]
    assert lengths[1] == pytest.approx(lengths[0], rel=0.05)


def test_a_shorter_sleeve_bares_more_and_the_cloth_stood_off_the_skin():
    outfits = [Outfit(skin=(0.8, 0, 0), top=(0, 0, 0.8), sleeve=sleeve) for sleeve in HEMS]
    bare = [(BODY.colours(outfit)[:, 1:] == 0).all(1) for outfit in outfits]
    assert (np.diff(np.sum(bare, axis=1)) < 0).all()
    gaps = np.linalg.norm(BODY.skin(pose())[0] - BODY.skin(pose(), sleeve=0)[0], axis=1)
    assert np.median(gaps[bare[0] & ~bare[-1]]) > 0.005
    assert gaps[~bare[0]].max() == 0
