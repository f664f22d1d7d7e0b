import numpy as np
import pytest
from body_scenes import REACH, drawn, eyes, pose
from smplx_model import write_smplx_model

from egocontrol.body.smplx import wearer_body
from egocontrol.errors import InputError
from egocontrol.motion.formats import Shape
from egocontrol.motion.formats.smpl_body import segment_positions

smplx = pytest.importorskip("smplx")
torch = pytest.importorskip("torch")
BETAS = (1.0, -2.0)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_smplx_model(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="module")
def body(folder):
    return wearer_body(folder, Shape(BETAS))


def test_the_mesh_and_joints_are_those_of_the_smplx_package(folder, body):
    output = smplx.create(str(folder), "smplx", num_betas=2)(betas=torch.tensor([BETAS]))
    vertices, joints = (
        points[0].detach().numpy()[:, [2, 0, 1]] for points in (output.vertices, output.joints)
    )
    np.testing.assert_allclose(body.skin(pose(segment_positions(joints)))[0], vertices, atol=1e-4)


def test_it_is_drawn_as_the_bundled_body_is(body):
    reaching = pose(**REACH)
    ours, theirs = (drawn(reaching, eyes(reaching, -30), body=shown)[1] > 0.5 for shown in (None, body))
    assert (ours & theirs).sum() > 0.8 * (ours | theirs).sum()
    assert body.skin(pose(), (1, 0))[0][:, 1].max() < body.skin(pose())[0][:, 1].max() - 0.03


def test_taking_off_the_head_opens_no_hole(body):
    def open_edges(faces):
        edges = set(zip(faces.ravel().tolist(), np.roll(faces, -1, 1).ravel().tolist(), strict=True))
        return {(a, b) for a, b in edges if (b, a) not in edges}

    assert body.surface[body.headless_faces, 2].max() < body.joints[6, 2]
    # The stand-in's clothes are open at the collar, so the fan over the neck has two free sides.
    assert len(open_edges(body.headless_faces) - open_edges(body.faces)) <= 2


class Marker:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_a_pickled_entry_is_never_loaded(tmp_path):
    np.savez(tmp_path / "SMPLX_NEUTRAL.npz", v_template=np.array(Marker(tmp_path / "ran")), f=np.zeros(3))
    with pytest.raises(InputError, match="no array 'v_template'"):
        wearer_body(tmp_path)
    assert not (tmp_path / "ran").exists()


def test_bad_input_is_named(tmp_path, folder):
    with pytest.raises(InputError, match="has no SMPLX_FEMALE"):
        wearer_body(folder, Shape(gender="female"))
    with pytest.raises(InputError, match="finite"):
        Shape((np.nan,))
    (tmp_path / "SMPLX_NEUTRAL.npz").write_bytes((folder / "smplx/SMPLX_NEUTRAL.npz").read_bytes()[:9999])
    with pytest.raises(InputError, match="not an SMPL-X model"):
        wearer_body(tmp_path)
