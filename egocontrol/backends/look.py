"""What every frame of a guided future takes from its context: the camera, the light and the wearer."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import UInt8

from egocontrol.backends.base import Shot
from egocontrol.body import Outfit, load_body
from egocontrol.body.draw import draw_body
from egocontrol.body.light import Light
from egocontrol.context import Context
from egocontrol.geometry.lens import Lens
from egocontrol.options import Options
from egocontrol.render.images import centre_crop, resize, spread
from egocontrol.scene.draw import Drawing
from egocontrol.scene.handover import Handover
from egocontrol.scene.memory import Memory


@dataclass(frozen=True, eq=False)
class Look:
    lens: Lens
    vignette: UInt8[np.ndarray, "height width 3"]
    light: Light
    outfit: Outfit
    handover: Handover

    @classmethod
    def of(cls, context: Context, memory: Memory, options: Options) -> Self:
        last = context.key_frames[0]
        whole = last.image.shape[:2]
        shape = [2 * round(options.size * side / min(whole) / 2) for side in whole]
        image, wearer, vignette = (
            centre_crop(resize(layer, *whole), *(shape if options.aspect == "source" else [options.size] * 2))
            for layer in (last.image, last.wearer, context.vignette)
        )
        light = Light.from_image(image, last.T_world_camera, context.lens)
        newest = memory.observed[0]
        # The picture's own edge is feathered too, but nothing is missing there.
        kept = centre_crop(
            resize(np.pad(newest.thumbnail.texture[2:-2, 2:-2, 3], 2, "edge"), *whole), *wearer.shape
        ) / np.float32(255)
        handover = Handover.of(image / np.maximum(vignette, 0.02)[..., None], wearer, vignette, kept)
        shading = np.dstack([255 * vignette] * 3).round().astype(np.uint8)
        return cls(context.lens, shading, light, Outfit.from_wearer(image, wearer, light), handover)

    @property
    def shape(self) -> tuple[int, int]:
        return self.vignette.shape[0], self.vignette.shape[1]

    def frame(self, scene: Drawing, shot: Shot, index: int) -> UInt8[np.ndarray, "height width 3"]:
        seconds = shot.times[index]
        # Slivers too small to earn a key view take the colour around them.
        colour = spread(scene.colour, (scene.coverage > 1e-6).astype(np.float32))
        image = cv2.convertScaleAbs(self.handover.over(colour, seconds))
        if shot.body is not None:
            pose, T_world_camera = shot.body[index : index + 1].T_world_segment[0], shot.T_world_camera[index]
            mesh = shot.mesh or load_body()
            with_body, _ = draw_body(
                image, scene.inverse_range, mesh, pose, T_world_camera, self.lens, self.outfit, self.light
            )
            presence = self.handover.presence(seconds)
            image = cv2.addWeighted(with_body, presence, image, 1 - presence, 0)
        return cv2.multiply(image, self.vignette, scale=1 / 255)
