"""What each stage of the guided backend adds, on simulated clips that no model was trained on.

Usage: python benchmarks/stages.py [CLIPS [SHEET.png]]
"""

import sys
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from PIL import Image

from egocontrol.backends.base import Shot
from egocontrol.backends.fill import imagine
from egocontrol.backends.guided import GuidedBackend
from egocontrol.backends.shots import shots
from egocontrol.context import Context
from egocontrol.diffusion.checkpoint import load_checkpoint
from egocontrol.evaluation.dino import dino_distance, patches
from egocontrol.geometry.camera import Camera
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.place import place
from egocontrol.options import Options
from egocontrol.perception.analysis import analyse
from egocontrol.render.images import resize
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.collage import Collage
from egocontrol.scene.draw import draw
from egocontrol.scene.layout import Layout
from egocontrol.scene.memory import Memory
from egocontrol.scene.refine import paste, refine, remember
from egocontrol.timing import FPS, FUTURE_FRAMES
from egocontrol.training.simulator.clips import Clip, Footage

SIZE = 224
MOTIONS = ("turn-left", "turn-right", "look-around", "walk")
SCORED = np.array([8, 16, 24, 32])


@dataclass(frozen=True)
class Case:
    context: Context
    shot: Shot
    truth: Footage


def held_out_case(seed: int) -> Case:
    clip = Clip.random(seed, FUTURE_FRAMES + 1, MOTIONS[seed % len(MOTIONS)])
    clip = replace(clip, placed=replace(clip.placed, body=None))
    context = analyse(clip.film(SIZE, [0]).frames, clip.lens)
    path = CameraPath(clip.placed.T_world_camera, np.arange(FUTURE_FRAMES + 1) / FPS)
    return Case(context, next(shots(place(path, context.stance), "head")), clip.film(SIZE, SCORED))


def enlarged(canvas: Canvas, layout: Layout, size: int) -> Memory:
    return remember(canvas, 255 * resize(layout[..., :3], size, size), canvas.possible(layout))


class Blurred(GuidedBackend):
    def fill(self, canvas: Canvas, shot: Shot, options: Options, size: int, rng: Generator) -> Memory:
        return enlarged(canvas, canvas.guide, size)


class Proposed(GuidedBackend):
    def fill(self, canvas: Canvas, shot: Shot, options: Options, size: int, rng: Generator) -> Memory:
        return paste(canvas, Collage.proposed(canvas, rng), size)


class Sampled(GuidedBackend):
    def fill(self, canvas: Canvas, shot: Shot, options: Options, size: int, rng: Generator) -> Memory:
        proposal, sampler = Collage.proposed(canvas, rng), self.denoiser.config.sampler
        return enlarged(
            canvas, imagine(self.denoiser, canvas, proposal.layout, shot.pose, sampler, rng), size
        )


class RefinedWithoutDiffusion(GuidedBackend):
    def fill(self, canvas: Canvas, shot: Shot, options: Options, size: int, rng: Generator) -> Memory:
        proposal = Collage.proposed(canvas, rng)
        return paste(canvas, refine(canvas, proposal, proposal.layout, rng), size)


STAGES = {
    "geometry, holes blurred": Blurred,
    "proposal alone": Proposed,
    "proposal, refined": RefinedWithoutDiffusion,
    "diffusion, not refined": Sampled,
    "diffusion, refined (the product)": GuidedBackend,
}


def range_error(case: Case, memory: Memory | None) -> float:
    """Mean absolute log error where the context saw nothing. None guesses flat."""
    seen, errors = Memory.of(case.context, SIZE), []
    flat = np.median(case.context.key_frames[0].inverse_range)
    for T_world_camera, truth in zip(case.shot.T_world_camera[SCORED - 1], case.truth.ranges, strict=True):
        camera = Camera(T_world_camera, case.context.lens)
        guess = flat if memory is None else draw(memory.views, camera, SIZE, SIZE).inverse_range
        error = np.abs(np.log(np.clip(guess, 0.02, 5) * truth.clip(0.2, 50)))
        errors.append(error[draw(seen.views, camera, SIZE, SIZE).coverage < 0.5])
    return float(np.concatenate([*errors, [0]]).mean())


def compare(cases: list[Case], model: str = "mini") -> np.ndarray:
    """Print the table. Returns a sheet: a row a clip, a column a stage, and the truth last."""
    denoiser, options = load_checkpoint(model), Options(size=SIZE)
    scores: dict[str, list[tuple[float, float]]] = {name: [] for name in ["held frame, flat range", *STAGES]}
    rows = []
    for case in cases:
        results: list[tuple[np.ndarray, Memory | None]] = [(case.context.frames[-1:], None)]
        for stage in STAGES.values():
            backend = stage(denoiser)
            frames, state = backend.step(backend.start(case.context, options), case.shot)
            results.append((frames[SCORED - 1], state.memory))
        truth = patches(case.truth.frames)
        for own, (frames, memory) in zip(scores.values(), results, strict=True):
            own.append((dino_distance(patches(frames), truth).mean(), range_error(case, memory)))
        rows.append(np.hstack([*(frames[-1] for frames, _ in results), case.truth.frames[-1]]))

    print(f"{len(cases)} clips; in brackets, the excess over the product and its standard error")
    print(f"{'':34}{'DINO distance':>26}{'range error':>26}")
    for name, own in scores.items():
        excess = np.subtract(own, scores[next(reversed(scores))])
        columns = zip(np.mean(own, 0), excess.mean(0), excess.std(0) / np.sqrt(len(cases)), strict=True)
        print(f"{name:34}", *(f"{mean:7.3f} ({over:+7.3f} ± {noise:.3f})" for mean, over, noise in columns))
    return np.vstack(rows)


if __name__ == "__main__":
    sheet = compare([held_out_case(seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 24)])
    if sys.argv[2:]:
        Image.fromarray(sheet).save(sys.argv[2])
