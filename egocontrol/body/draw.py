"""The body, drawn into a picture of its scene. Any number of threads may draw at once."""

from functools import lru_cache

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.body.detail import detail, detail_attributes, tiles
from egocontrol.body.light import Light
from egocontrol.body.mesh import Body, Grip, Part
from egocontrol.body.outfit import Outfit
from egocontrol.body.shading import shade
from egocontrol.body.skinning import Pose
from egocontrol.body.surroundings import Surroundings
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import invert
from egocontrol.render.raster import kernel, project, rasterize

_SAMPLES = 2
"""Along each side of a pixel. They decide its coverage, and it is shaded once."""
_SOFTNESS = 0.65 / 480
"""The blur that matches video, as a share of the picture's side."""


def draw_body(
    image: UInt8[np.ndarray, "height width 3"],
    inverse_range: Float[np.ndarray, "height width"],
    body: Body,
    T_world_segment: Pose,
    T_world_camera: Float[np.ndarray, "4 4"],
    lens: Lens,
    outfit: Outfit,
    light: Light,
    grip: Grip = (0, 0),
    *,
    with_head: bool = False,
) -> tuple[UInt8[np.ndarray, "height width 3"], Float[np.ndarray, "height width"]]:
    """A new picture with the body and its shadow, and the share of each pixel that the body covers.

    The scene's range is a prediction, so it can hide only the legs, and only where it is clearly nearer.
    """
    height, width = inverse_range.shape
    surroundings = Surroundings(inverse_range, T_world_camera, lens)
    image, mask = surroundings.shadowed(image, T_world_segment), np.zeros((height, width), np.float32)

    shape = body.shape(grip, outfit.sleeve)
    vertices, normals = body.pose(shape, T_world_segment)
    projected = project(vertices, invert(T_world_camera), lens, _SAMPLES * height, _SAMPLES * width)
    blur = _SOFTNESS * min(height, width)
    reach = int(np.ceil(1.5 * blur))
    faces, (top, bottom, left, right) = _in_view(
        projected, body.faces if with_head else body.headless_faces, height, width, reach + 1
    )
    if not len(faces):
        return image, mask

    window = np.s_[top:bottom, left:right]
    projected -= np.array([_SAMPLES * left, _SAMPLES * top, 0], np.float32)
    fragments = rasterize(projected, faces, _SAMPLES * (bottom - top), _SAMPLES * (right - left))
    colours = shade(body, outfit, light, vertices, normals, shape[:, 6], T_world_camera[:3, 3])
    attributes = np.hstack([colours, detail_attributes(body, outfit.sleeve, light, T_world_segment)])
    layer = _resolve(*fragments, faces, attributes, _is_leg(body), surroundings.hiding()[window], *tiles())
    _composite(image[window], mask[window], cv2.GaussianBlur(layer, (2 * reach + 1,) * 2, blur))
    return image, mask


@lru_cache(maxsize=4)
def _is_leg(body: Body) -> np.ndarray:
    return np.isin(body.parts, (Part.trousers, Part.shoes))


@kernel
def _in_view(
    projected: np.ndarray, faces: np.ndarray, height: int, width: int, margin: int
) -> tuple[np.ndarray, tuple[int, int, int, int]]:
    """The faces that reach into the picture, and the rows and columns that they span."""
    kept, count = np.empty_like(faces), 0
    top, bottom, left, right = np.inf, -np.inf, np.inf, -np.inf
    for f in range(len(faces)):
        a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
        if min(projected[a, 2], projected[b, 2], projected[c, 2]) <= 0:
            continue
        columns = projected[a, 0], projected[b, 0], projected[c, 0]
        rows = projected[a, 1], projected[b, 1], projected[c, 1]
        if (
            min(max(rows), max(columns)) < 0
            or min(rows) > _SAMPLES * height
            or min(columns) > _SAMPLES * width
        ):
            continue
        top, bottom = min(top, min(rows)), max(bottom, max(rows))
        left, right = min(left, min(columns)), max(right, max(columns))
        kept[count, 0], kept[count, 1], kept[count, 2] = a, b, c
        count += 1
    if count == 0:
        return kept[:0], (0, 0, 0, 0)
    return kept[:count], (
        max(int(top / _SAMPLES) - margin, 0),
        min(int(bottom / _SAMPLES) + margin + 1, height),
        max(int(left / _SAMPLES) - margin, 0),
        min(int(right / _SAMPLES) + margin + 1, width),
    )


@kernel
def _resolve(
    face: np.ndarray,
    inverse_range: np.ndarray,
    weights: np.ndarray,
    faces: np.ndarray,
    attributes: np.ndarray,
    is_leg: np.ndarray,
    hiding: np.ndarray,
    creases: np.ndarray,
    grain: np.ndarray,
) -> UInt8[np.ndarray, "height width 4"]:
    """Samples to pixels: colour times coverage, and coverage."""
    layer = np.zeros((*hiding.shape, 4), np.uint8)
    point = np.empty(8, np.float32)
    for row in range(hiding.shape[0]):
        for column in range(hiding.shape[1]):
            count = red = green = blue = 0.0
            shaded_range = np.float32(0)
            for y in range(_SAMPLES * row, _SAMPLES * row + _SAMPLES):
                for x in range(_SAMPLES * column, _SAMPLES * column + _SAMPLES):
                    f = face[y, x]
                    if f < 0 or (inverse_range[y, x] < hiding[row, column] and is_leg[faces[f, 0]]):
                        continue
                    if abs(inverse_range[y, x] - shaded_range) > 0.01 * shaded_range:  # another surface
                        shaded_range = inverse_range[y, x]
                        a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
                        for k in range(8):
                            base = attributes[a, k]
                            point[k] = base + weights[y, x, 0] * (attributes[b, k] - base)
                            point[k] += weights[y, x, 1] * (attributes[c, k] - base)
                        factor = detail(creases, grain, point[3], point[4], point[5], point[6], point[7])
                        for k in range(3):
                            point[k] = min(max(point[k] * factor, 0), 255)
                    count, red, green, blue = count + 1, red + point[0], green + point[1], blue + point[2]
            if count:
                for k, total in enumerate((red, green, blue, 255 * count)):
                    layer[row, column, k] = total / _SAMPLES**2 + 0.5
    return layer


@kernel
def _composite(image: np.ndarray, mask: np.ndarray, layer: np.ndarray) -> None:
    for row, column in np.ndindex(mask.shape):
        if layer[row, column, 3]:
            mask[row, column] = coverage = layer[row, column, 3] / 255
            for k in range(3):
                image[row, column, k] = min(
                    layer[row, column, k] + image[row, column, k] * (1 - coverage) + 0.5, 255
                )
