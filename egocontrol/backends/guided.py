"""Geometry draws what is known, and diffusion imagines the rest."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
import torch
from numpy.random import Generator

from egocontrol.backends.base import Frames, Shot, check_control, chosen_sampler
from egocontrol.backends.fill import imagine
from egocontrol.backends.look import Look
from egocontrol.context import Context
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.errors import InputError
from egocontrol.geometry.camera import Camera
from egocontrol.options import Options
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.collage import Collage
from egocontrol.scene.draw import dissolve, draw
from egocontrol.scene.free_space import route_of
from egocontrol.scene.key_views import MOST_PER_SHOT, next_key_view
from egocontrol.scene.memory import Memory
from egocontrol.scene.refine import paste, refine

_DISSOLVE_SECONDS = 0.4


@dataclass(frozen=True)
class GuidedState:
    memory: Memory
    look: Look
    options: Options
    seconds: float = 0


class GuidedBackend:
    def __init__(self, denoiser: Denoiser) -> None:
        self.denoiser = denoiser

    def check(self, options: Options) -> None:
        check_control(self.denoiser.config, options)
        if options.guidance:
            raise InputError(f"{options.model} takes no guidance: its context reaches it through geometry")

    def start(self, context: Context, options: Options) -> GuidedState:
        memory = Memory.of(context, options.size)
        return GuidedState(memory, Look.of(context, memory, options), options)

    def step(self, state: GuidedState, shot: Shot) -> tuple[Frames, GuidedState]:
        memory, look, options = state.memory, state.look, state.options
        path = [Camera(T, look.lens) for T in shot.T_world_camera]
        route = route_of(path, shot.times)
        rng = np.random.default_rng([options.seed, round(state.seconds)])
        for _ in range(MOST_PER_SHOT):
            if (camera := next_key_view(memory, path, look.shape)) is None:
                break
            canvas = Canvas.of(memory, camera, route, self.denoiser.config.size)
            size = round(options.size * look.lens.focal / camera.lens.focal)
            memory = self.fill(canvas, shot, options, size, rng)

        def frame(index: int) -> np.ndarray:
            scene = draw(memory.views, path[index], *look.shape)
            # New views also sharpen what the last shot ended on, which must not happen at a stroke.
            progress = (shot.times[index] - state.seconds) / _DISSOLVE_SECONDS
            if state.seconds and progress < 1 and memory is not state.memory:
                scene = dissolve(draw(state.memory.views, path[index], *look.shape), scene, progress)
            return look.frame(scene, shot, index)

        with ThreadPoolExecutor(torch.get_num_threads()) as pool:
            frames = list(pool.map(frame, range(len(path))))
        return np.stack(frames), replace(state, memory=memory, seconds=float(shot.times[-1]))

    def fill(self, canvas: Canvas, shot: Shot, options: Options, size: int, rng: Generator) -> Memory:
        proposal = Collage.proposed(canvas, rng)
        sampler = chosen_sampler(self.denoiser.config, options)
        layout = imagine(self.denoiser, canvas, proposal.layout, shot.pose, sampler, rng)
        return paste(canvas, refine(canvas, proposal, layout, rng), size)
