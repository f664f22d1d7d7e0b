"""Bakes the bundled body from Anny: `python -m egocontrol.training.bake_body`, with the `bake` extra."""

import numpy as np

from egocontrol.body.mesh import BUNDLED, Body, Part, grip_terms
from egocontrol.files import replacing
from egocontrol.geometry.transforms import normalize
from egocontrol.motion.skeleton import Segment
from egocontrol.training.bake import clothes, paint
from egocontrol.training.bake.figure import Figure
from egocontrol.training.bake.hands import sculpted
from egocontrol.training.bake.piece import Piece

HEAD_FACES = 2000


def bake(figure: Figure) -> Body:
    joints = figure.joints()
    nude = sculpted(figure.piece(), joints, figure.knuckles())
    pieces = [
        (Part.top, _with_caps(clothes.top(nude, joints))),
        (Part.trousers, _plain(clothes.trousers(nude, joints).capped())),
        (Part.shoes, _plain(clothes.shoe(nude, joints, Segment.LeftFoot))),
        (Part.shoes, _plain(clothes.shoe(nude, joints, Segment.RightFoot))),
        (Part.skin, head := _plain(_head(nude, joints))),
    ]
    whole = Piece.join(*(piece for _, piece in pieces))
    parts = np.concatenate([np.full(len(piece), part, np.uint8) for part, piece in pieces])
    hands = whole["along_arm"] > 1.0005
    parts[hands] = Part.skin

    def surface(position: np.ndarray, normals: np.ndarray) -> np.ndarray:
        normals = normalize(normals)
        return np.column_stack([position, normals, paint.openness(whole.mesh(position), normals)])

    def gripped(shift: np.ndarray) -> np.ndarray:
        position = whole["position"] + shift
        moved = np.linalg.norm(shift, axis=1, keepdims=True) > 1e-5
        return surface(position, np.where(moved, whole.mesh(position).vertex_normals, whole["normal"]))

    bare = gripped(np.zeros_like(whole["position"]))
    dressed = surface(np.where(hands[:, None], whole["position"], whole["cloth"]), whole["cloth_normal"])
    dressed[hands] = bare[hands]
    skin_tint = paint.skin_tint(whole, bare[:, 3:6], joints)
    return Body(
        surface=dressed.astype(np.float32),
        bared=(bare - dressed) * (whole["along_arm"] > 0)[:, None],
        gripping=grip_terms(bare, gripped(whole["half_grip"]), gripped(whole["full_grip"])) * hands[:, None],
        faces=whole.faces.astype(np.int32),
        headless_faces=whole.faces[: -len(head.faces)].astype(np.int32),
        joints=joints,
        weights=whole["weights"],
        parts=parts,
        along_arm=whole["along_arm"].astype(np.float32),
        tints=np.stack(
            [paint.cloth_tint(whole["cloth"], whole["along_arm"], parts == Part.shoes), skin_tint]
        ),
    )


def _head(nude: Piece, joints: np.ndarray) -> Piece:
    head = nude.below(-clothes.above_collar(nude["position"], joints) - 0.015)
    simple = head.mesh().simplify_quadric_decimation(face_count=HEAD_FACES)
    return head.remeshed(simple.vertices, simple.faces)


def _plain(piece: Piece) -> Piece:
    """A piece that sleeves do not change."""
    normals = piece.mesh().vertex_normals
    return piece.having(
        cloth=piece["position"], cloth_normal=normals, normal=normals, along_arm=np.zeros(len(piece))
    )


def _with_caps(top: Piece) -> Piece:
    capped = top.capped()
    at_collar = capped["position"][len(top) :, 2:] > top["position"][:, 2].mean()
    capped["cloth_normal"][len(top) :] = np.where(at_collar, (0.4, 0, 1), (0, 0, -1))
    return capped


if __name__ == "__main__":
    body = bake(Figure())
    with replacing(BUNDLED) as path:
        body.save(path)
    print(f"{BUNDLED}: {len(body.faces)} triangles, {BUNDLED.stat().st_size / 1e6:.2f} MB")
