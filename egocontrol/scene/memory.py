"""The static scene, as posed views. What was observed comes first, and is never altered."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float, Int

from egocontrol.context import Context, KeyFrame
from egocontrol.geometry.camera import Camera
from egocontrol.geometry.transforms import normalize
from egocontrol.render.images import blur, grow, resize, smoothstep, with_short_side
from egocontrol.scene.draw import draw
from egocontrol.scene.pieces import Borrowed, Piece
from egocontrol.scene.view import View, with_validity

MOST_IMAGINED = 24
_ORIGINS = 25  # cells along each axis of a cube of directions
_FORGETTING = 0.6
_FEATHER = 0.02  # of the short side


@dataclass(frozen=True, eq=False)
class Memory:
    observed: tuple[View, ...]
    """Newest first."""
    imagined: tuple[View, ...] = ()
    """Oldest first: once imagined, a thing stays."""
    borrowed: Float[np.ndarray, " origin"] = field(default_factory=lambda: np.zeros(_ORIGINS**3, np.float32))
    """How lately each real thing has stood in for something unseen."""
    copies: tuple[Borrowed, ...] = ()
    """Those in the newest imagined view, which the next may carry on."""

    @classmethod
    def of(cls, context: Context, size: int) -> Self:
        """For frames of `size` pixels."""
        views: list[View] = []
        for key_frame in context.key_frames:
            views.append(_matching_exposure(_observe(key_frame, context, size), views))
        return cls(tuple(views))

    @property
    def views(self) -> tuple[View, ...]:
        return self.observed + self.imagined

    @cached_property
    def contrast(self) -> float:
        return float(np.mean([view.thumbnail.texture[..., :3].std() for view in self.observed]) / 255)

    @cached_property
    def liveliness(self) -> float:
        """The usual step in colour between neighbours, in a picture of 32 pixels."""
        textures = [with_short_side(view.thumbnail.texture, 32).astype(np.float32) for view in self.observed]
        steps = [np.abs(np.diff(own[..., :3], axis=1))[own[:, 1:, 3] > 250].ravel() for own in textures]
        return float(np.concatenate([*steps, [0]]).mean() / 255)

    def origins(self, points: Float[np.ndarray, "*batch 3"]) -> Int[np.ndarray, "*batch"]:
        """An index for each real thing, the same in every view: its direction from the context's end."""
        directions = normalize((points - self.observed[0].camera.position).astype(np.float32))
        return ((directions + 1) * (_ORIGINS / 2.001)).astype(np.int32) @ _ORIGINS ** np.arange(
            3, dtype=np.int32
        )

    def borrowing(self, pieces: Iterable[Piece], origins: Int[np.ndarray, " pixel"]) -> Self:
        borrowed = _FORGETTING * self.borrowed
        borrowed[origins] += 1
        return replace(self, borrowed=borrowed, copies=tuple(p for p in pieces if isinstance(p, Borrowed)))

    def with_imagined(self, view: View) -> Self:
        """When full, forget the view that was imagined farthest from this one."""
        kept = list(self.imagined)
        if len(kept) == MOST_IMAGINED:
            kept.remove(max(kept, key=lambda old: np.linalg.norm(old.camera.position - view.camera.position)))
        return replace(self, imagined=(*kept, view))


def _observe(key_frame: KeyFrame, context: Context, size: int) -> View:
    """The frame without the wearer and the vignette."""
    image = with_short_side(key_frame.image, min(*key_frame.image.shape[:2], size * 5 // 4))
    shape = image.shape[:2]
    light = resize(context.vignette, *shape)
    wearer = resize(grow(key_frame.wearer, 1 + min(key_frame.wearer.shape) // 50), *shape)
    usable = np.pad((light > 0.45) & (wearer < 0.5), 1).astype(np.uint8)
    inside = cv2.distanceTransform(usable, cv2.DIST_L2, 3)[1:-1, 1:-1]
    texture = with_validity(
        image / np.maximum(light, 0.3)[..., None], smoothstep(inside, 0, _FEATHER * min(shape) + 1)
    )
    return View(Camera(key_frame.T_world_camera, context.lens), texture, key_frame.inverse_range)


def _matching_exposure(view: View, newer: list[View]) -> View:
    """Cameras adjust their exposure as they turn, which would show as seams."""
    own = view.thumbnail.texture.astype(np.float32)
    drawn = draw([other.thumbnail for other in newer], view.camera, *own.shape[:2])
    shared = (drawn.coverage > 0.95) & (own[..., 3] > 250)
    if shared.mean() < 0.03:
        return view
    ratios = (blur(drawn.colour, 0.7) + 8) / (blur(own[..., :3], 0.7) + 8)
    gains = np.median(ratios[shared], axis=0).clip(0.5, 2)
    return replace(view, texture=cv2.multiply(view.texture, (*gains.tolist(), 1.0)))
