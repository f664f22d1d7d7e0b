"""Making a plan's cells. Each context is analysed once, and each motion is placed in it once."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from math import prod

import numpy as np

from egocontrol import pipeline
from egocontrol.body.smplx import wearer_body
from egocontrol.body.third_person import third_person
from egocontrol.compare.cell import Cell
from egocontrol.compare.plan import Candidate, Plan, Scene
from egocontrol.compare.scoring import Scored, ranked
from egocontrol.context import Context, corrected
from egocontrol.errors import InputError
from egocontrol.motion.place import place
from egocontrol.motion.placed import Placed
from egocontrol.options import Options
from egocontrol.scene.obstacles import obstacles
from egocontrol.video import centre_square, read_after, read_clip
from egocontrol.video.framing import Frames

_CONTROL_NAMES = {"body": "full body", "head": "head only", "none": "no control"}


@dataclass(frozen=True)
class Step:
    """What is about to be done."""

    text: str
    share: float


class Making:
    """Iterate over it to do the work, a chunk at a time. `cells` grows as it goes."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._frames_in_all = plan, prod(plan.counts) * plan.frame_count
        self._made = 0
        self.cells: list[Cell] = []

    def __iter__(self) -> Generator[Step]:
        plan = self._plan
        yield self._step("Loading the models…")
        variants = _variants(plan)
        goal = (
            Scored(centre_square(read_clip(*plan.goal, seconds=0), plan.options.size)) if plan.goal else None
        )
        for scene in plan.scenes:
            yield self._step(f"Reading {scene.label}…")
            yield from self._scene(scene, variants, goal)
        self.cells = ranked(self.cells)

    def _step(self, text: str) -> Step:
        return Step(text, self._made / self._frames_in_all)

    def _scene(
        self, scene: Scene, variants: list[tuple[str, Options]], goal: Scored | None
    ) -> Iterator[Step]:
        plan, size = self._plan, self._plan.options.size
        context = _context(scene)
        first, known = centre_square(context.frames[-1:], size), obstacles(context)
        after = read_after(scene.path, scene.choice.at, plan.frame_count * plan.comparison.truth, size)
        truth = Scored(centre_square(after, size)) if len(after) else None
        if truth:
            group = scene.label if len(plan.scenes) > 1 else ""
            footage = np.concatenate([first, truth.frames])
            self.cells.append(Cell("ground truth", scene.label, group, footage))

        for candidate in scene.candidates:
            placed = place(candidate.motion, context.stance, seconds=plan.options.seconds, obstacles=known)
            poses = self._poses(candidate, placed)
            for model, options in variants:
                control = "head" if placed.body is None and options.control == "body" else options.control
                title, caption, group = self._names(
                    scene.label, candidate.label, _CONTROL_NAMES[control], model, f"seed {options.seed}"
                )
                future, chunks = pipeline.future(context, placed, options, shape=candidate.shape), [first]
                yield self._step(f"Making {title}…")
                for chunk in future.chunks():
                    chunks.append(chunk)
                    self._made += len(chunk)
                    yield self._step(f"Making {title}…")
                frames = np.concatenate(chunks)
                scored = Scored(frames[1:])
                scores = scored.against(truth) if truth else {}
                distances = scored.distances_to(goal) if goal else None
                cameras = future.placed.T_world_camera
                self.cells.append(Cell(title, caption, group, frames, poses, cameras, scores, distances))

    def _poses(self, candidate: Candidate, placed: Placed) -> Frames | None:
        if placed.body is None or not self._plan.comparison.poses:
            return None
        options = self._plan.options
        return np.stack(
            list(third_person(placed.body, options.size, wearer_body(options.smplx, candidate.shape)))
        )

    def _names(self, *labels: str) -> tuple[str, str, str]:
        """From a label an axis: the title, the caption and the group."""
        varies = [count > 1 for count in self._plan.counts]
        varies[1] |= not any(varies)
        varying = [label for label, does in zip(labels, varies, strict=True) if does]
        shared = [label for label, does in zip(labels, varies, strict=True) if not does]
        return " · ".join(varying), " · ".join(shared), varying[0] if varies[0] or len(varying) > 1 else ""


def _variants(plan: Plan) -> list[tuple[str, Options]]:
    """Each control, model and seed, with its model's label. Whatever a model cannot do is refused here."""
    variants = []
    for control, (label, model) in product(plan.comparison.controls or [None], plan.models.items()):
        options = replace(plan.options, model=model)
        options = replace(options, control=control) if control else _with_fullest_control(options)
        pipeline.load_backend(model).check(options)
        variants += [(label, replace(options, seed=seed)) for seed in plan.comparison.seeds]
    return variants


def _with_fullest_control(options: Options) -> Options:
    backend = pipeline.load_backend(options.model)
    for attempt in (options, replace(options, control="head"), replace(options, control="none")):
        with suppress(InputError):
            backend.check(attempt)
            return attempt
    return options


def _context(scene: Scene) -> Context:
    context = pipeline.load_context(scene.path, scene.choice.at, scene.choice.known_lens())
    stance = scene.choice.stance(context.stance)
    return context if stance == context.stance else corrected(context, stance)
