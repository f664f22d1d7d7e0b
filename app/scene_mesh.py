"""What a context shows, as textured meshes for the browser."""

import numpy as np

from egocontrol.app.packing import packed, picture_url
from egocontrol.context import Context
from egocontrol.records import Record
from egocontrol.render.images import with_short_side
from egocontrol.scene.draw import draw
from egocontrol.scene.memory import Memory
from egocontrol.scene.view import View

_TEXTURE_SIDE, _CELLS = 512, 56
_FARTHEST = 60
_EDGE_ON = 0.18
"""A face that the camera saw at a smaller sine spans a depth edge."""


class Patch(Record):
    points: str
    uv: str
    faces: str
    torn: str
    """Faces across depth edges, where nothing was really seen."""
    texture: str


def scene_patches(context: Context) -> list[Patch]:
    """A patch for each view, without what newer views show."""
    views = [
        View(
            view.camera, view.texture, np.maximum(with_short_side(view.inverse_range, _CELLS), 1 / _FARTHEST)
        )
        for view in Memory.of(context, _TEXTURE_SIDE).observed
    ]
    return [_patch(view, views[:age]) for age, view in enumerate(views)]


def _patch(view: View, newer: list[View]) -> Patch:
    points, rays, inverse_range, scaled, faces = view.sheet
    pixels = scaled[:, :2] / scaled[:, 2:]
    covered = draw(newer, view.camera, *inverse_range.shape).coverage.ravel() > 0.98
    faces = faces[~covered[faces].all(1)]
    a, b, c = np.moveaxis(points.reshape(-1, 3)[faces], 1, 0)
    normals = np.cross(b - a, c - a)
    sines = abs(np.vecdot(normals, rays.reshape(-1, 3)[faces[:, 0]])) / np.linalg.norm(normals, axis=1)
    is_floor = abs(np.stack([a, b, c])[..., 2]).max(0) < 0.15
    is_torn = (sines < _EDGE_ON) & ~is_floor
    return Patch(
        points=packed(points),
        uv=packed((pixels + 0.5) / view.texture.shape[1::-1]),
        faces=packed(faces[~is_torn], "<u4"),
        torn=packed(faces[is_torn], "<u4"),
        texture=picture_url(view.texture),
    )
