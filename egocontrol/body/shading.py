"""Skin and cloth under a `Light`, shaded at the vertices."""

from functools import lru_cache

import numpy as np
from jaxtyping import Float

from egocontrol.body.light import GAMMA, Light, Triple
from egocontrol.body.mesh import Body, Part, hem
from egocontrol.body.outfit import Outfit
from egocontrol.render.raster import kernel, rasterize

_SKY, _KEY, _FILL = 0.33, 0.7, 0.3
"""Shares of `Light.colour`: from the whole sky, the main light, and a fill that shapes its shade."""
_SKIN_WRAP, _CLOTH_WRAP = (0.32, 0.16, 0.12), (0.12, 0.12, 0.12)
"""How far light bends past the shadow line. Red travels farthest under the skin."""
_SHADOW_CELL, _SHADOW_SIDE = 0.01, 192
_KNEE = 0.6
"""Above this, highlights roll off as a camera's do."""


def shade(
    body: Body,
    outfit: Outfit,
    light: Light,
    vertices: Float[np.ndarray, "vertex 3"],
    normals: Float[np.ndarray, "vertex 3"],
    openness: Float[np.ndarray, " vertex"],
    eye: Float[np.ndarray, " 3"],
) -> Float[np.ndarray, "vertex 3"]:
    """The colour that the camera records, 0 to 255."""
    terms = np.array([light.colour, light.bounce, light.direction, light.haze, eye], np.float32)
    lit = _unshadowed(vertices, normals, body.faces, light.direction)
    radiance = _shade(vertices, normals, openness, lit, *_materials(body, outfit), terms)
    return 255 * radiance ** np.float32(1 / GAMMA)


@lru_cache(maxsize=16)
def _materials(body: Body, outfit: Outfit) -> tuple[np.ndarray, np.ndarray]:
    """Linear albedo, with the shade just beyond each sleeve, and where the skin is."""
    is_skin = body.shows_skin(outfit.sleeve)
    past_hem = body.along_arm - hem(outfit.sleeve)
    hem_shade = 1 - 0.5 * np.exp(-np.abs(past_hem) / 0.02) * (past_hem > 1e-4)
    albedo = body.colours(outfit) ** GAMMA * np.where(body.parts == Part.shoes, 1, hem_shade)[:, None]
    return albedo.astype(np.float32), is_skin


def _unshadowed(
    vertices: np.ndarray, normals: np.ndarray, faces: np.ndarray, direction: Triple
) -> Float[np.ndarray, " vertex"]:
    """The share of the main light that the body itself does not block, from a shadow map."""
    axes = _shadow_axes(direction)
    seen = vertices @ axes
    seen += np.array([_SHADOW_SIDE / 2, _SHADOW_SIDE / 2, 10], np.float32) - seen[::64].mean(0)
    heights = rasterize(seen, faces, _SHADOW_SIDE, _SHADOW_SIDE).inverse_range
    return _soft_shadow(seen + normals @ (np.float32(_SHADOW_CELL) * axes), heights)


@lru_cache(maxsize=16)
def _shadow_axes(direction: Triple) -> Float[np.ndarray, "3 3"]:
    """As columns: the shadow map's right and down, in cells, then towards the light."""
    across = np.linalg.svd([direction])[2][1] / _SHADOW_CELL
    return np.stack([across, np.cross(across, direction), direction], 1, dtype=np.float32)


@kernel
def _soft_shadow(seen: np.ndarray, heights: np.ndarray) -> np.ndarray:
    lit = np.ones(len(seen), np.float32)
    for i in range(len(seen)):
        x, y, height = seen[i, 0], seen[i, 1], seen[i, 2]
        if min(x, y) < 1 or max(x, y) >= _SHADOW_SIDE - 2:
            continue
        for row in range(int(y + 0.5) - 1, int(y + 0.5) + 2):
            for column in range(int(x + 0.5) - 1, int(x + 0.5) + 2):
                gap = heights[row, column] - height
                if gap > 0.008:  # a broad light reaches round what is far away
                    share = (1.5 - abs(row - y)) * (1.5 - abs(column - x)) / 5.2
                    lit[i] -= share * min((gap - 0.008) / 0.015, 1) / (1.25 + 6 * gap)
    return lit


@kernel
def _shade(
    vertices: np.ndarray,
    normals: np.ndarray,
    openness: np.ndarray,
    lit: np.ndarray,
    albedo: np.ndarray,
    is_skin: np.ndarray,
    terms: np.ndarray,
) -> np.ndarray:
    colour, bounce, direction, haze, eye = terms[0], terms[1], terms[2], terms[3], terms[4]
    fill_x, fill_y = -0.6 * direction[0] - direction[1], direction[0] - 0.6 * direction[1]
    radiance = np.empty_like(vertices)
    for i in range(len(vertices)):
        distance = to_light = to_eye = light_to_eye = 0.0
        for k in range(3):
            view = eye[k] - vertices[i, k]
            distance += view * view
            to_light += normals[i, k] * direction[k]
            to_eye += normals[i, k] * view
            light_to_eye += direction[k] * view
        distance = np.sqrt(distance) + 1e-6
        to_eye, light_to_eye = to_eye / distance, light_to_eye / distance
        upward, clear = (1 + normals[i, 2]) / 2, min(max(openness[i], 0.0), 1.0)
        diffuse = _SKY * upward + _FILL * max(normals[i, 0] * fill_x + normals[i, 1] * fill_y, 0.0)
        grazing = (1 - min(max(to_eye, 0.0), 1.0)) ** 3
        if is_skin[i]:
            to_half = max(to_light + to_eye, 0.0) / np.sqrt(2.001 + 2 * light_to_eye)
            sheen = 0.075 * min(to_half, 1.0) ** 28 * lit[i] + (0.005 + 0.08 * grazing) * upward
            wraps = _SKIN_WRAP
        else:
            sheen, wraps = (0.002 + 0.015 * grazing) * upward, _CLOTH_WRAP
        for k in range(3):
            key = max(to_light + wraps[k], 0.0) / (1 + wraps[k]) * lit[i] * (0.4 + 0.6 * clear)
            reaching = clear / (1 - albedo[i, k] * (1 - clear) * 0.9)  # light bounces on in a crease
            ambient = (diffuse * colour[k] + 0.7 * bounce[k] * (1 - upward)) * reaching
            value = albedo[i, k] * (ambient + _KEY * colour[k] * key) + sheen * clear * colour[k] + haze[k]
            over = max(value - _KNEE, 0.0)
            radiance[i, k] = value - over + over / (1 + over / (1 - _KNEE))
    return radiance
