"""Futures, scored against what really happened and ranked by a goal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from egocontrol.compare.cell import Approach, Cell, Curve
from egocontrol.evaluation import SIDE
from egocontrol.evaluation.dino import Patches, dino_distance, patches
from egocontrol.evaluation.psnr import psnr
from egocontrol.evaluation.ssim import ssim
from egocontrol.timing import FPS
from egocontrol.video import centre_square
from egocontrol.video.framing import Frames


@dataclass(frozen=True, eq=False)
class Scored:
    """Frames as the metrics take them. Each form is made once, and only if it is needed."""

    frames: Frames

    @cached_property
    def squares(self) -> Frames:
        return centre_square(self.frames, SIDE)

    @cached_property
    def patches(self) -> Patches:
        return patches(self.squares)

    def against(self, truth: "Scored") -> dict[str, Curve]:
        shared = len(truth.frames)
        return {
            "SSIM": ssim(self.squares[:shared], truth.squares),
            "PSNR": psnr(self.squares[:shared], truth.squares),
            "DINO distance": dino_distance(self.patches[:shared], truth.patches),
        }

    def distances_to(self, goal: "Scored") -> Curve:
        return dino_distance(self.patches, goal.patches)


def ranked(cells: Sequence[Cell]) -> list[Cell]:
    """By each future's nearest frame, so one that passes the goal counts. Equal distances share a rank."""
    nearest = [float(cell.goal_distances.min()) for cell in cells if cell.goal_distances is not None]

    def approach(distances: Curve) -> Approach:
        least = float(distances.min())
        return Approach(1 + sum(other < least for other in nearest), least, int(distances.argmin() + 1) / FPS)

    return [
        cell if cell.goal_distances is None else replace(cell, approach=approach(cell.goal_distances))
        for cell in cells
    ]
