"""Geometry draws what is known, and diffusion imagines the rest."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
import torch
from numpy.random import Generator

from egocontrol.backends.base import Control, Frames, Shot
from egocontrol.backends.fill import imagine
from egocontrol.backends.look import Look
from egocontrol.context import Context
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.geometry.camera import Camera
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.key_views import MOST_PER_SHOT, next_key_view
from egocontrol.scene.memory import Memory
from egocontrol.scene.refine import refine
from egocontrol.scene.view import View
from egocontrol.timing import FPS


@dataclass(frozen=True)
class GuidedState:
    memory: Memory
    look: Look
    seed: int
    frames_made: int = 0


class GuidedBackend:
    def __init__(self, denoiser: Denoiser) -> None:
        self._denoiser = denoiser

    @property
    def controls(self) -> frozenset[Control]:
        return frozenset(self._denoiser.config.controls)

    def start(self, context: Context, seed: int, size: int) -> GuidedState:
        return GuidedState(Memory.of(context, size), Look.of(context, size), seed)

    def step(self, state: GuidedState, shot: Shot) -> tuple[Frames, GuidedState]:
        memory, look = state.memory, state.look
        path = [Camera(T, look.lens) for T in shot.T_world_camera]
        rng = np.random.default_rng([state.seed, state.frames_made])
        for _ in range(MOST_PER_SHOT):
            if (camera := next_key_view(memory, path)) is None:
                break
            canvas = Canvas.of(memory, camera, self._denoiser.config.size)
            size = round(look.size * look.lens.focal / camera.lens.focal)
            memory = memory.with_imagined(self.fill(canvas, shot, size, rng))

        bodies = [None] * len(path) if shot.body is None else shot.body.T_world_segment
        seconds = (state.frames_made + 1 + np.arange(len(path))) / FPS
        with ThreadPoolExecutor(torch.get_num_threads()) as pool:
            frames = list(pool.map(look.frame, [memory] * len(path), path, bodies, seconds))
        return np.stack(frames), replace(state, memory=memory, frames_made=state.frames_made + len(path))

    def fill(self, canvas: Canvas, shot: Shot, size: int, rng: Generator) -> View:
        proposal = canvas.proposal(rng)
        layout = imagine(self._denoiser, canvas, proposal.layout(), shot.pose, int(rng.integers(2**63)))
        return refine(canvas, proposal, layout, size, rng)
