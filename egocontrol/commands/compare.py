"""Make several futures side by side, as a video grid or a figure for a paper."""

from pathlib import Path
from typing import Literal

from tyro.conf import FlagCreatePairsOff

from egocontrol.arguments import Many
from egocontrol.errors import InputError


def compare(
    out: Many[Path],
    context: Many[str] = (),
    motion: Many[str] = (),
    control: Many[Literal["body", "head", "none"]] = (),
    model: Many[str] = (),
    seed: Many[int] = (),
    goal: str | None = None,
    project: Path | None = None,
    seconds: float | None = None,
    size: int | None = None,
    at: Many[float | Literal["end"]] = (),
    lens: Many[str] = (),
    motion_at: Many[float] = (),
    steps: int | None = None,
    guidance: float | None = None,
    smplx: Path | None = None,
    columns: int | None = None,
    no_truth: FlagCreatePairsOff[bool] = False,
    no_poses: FlagCreatePairsOff[bool] = False,
) -> None:
    """Make a future for every combination of the contexts, motions, controls, models and seeds.

    Args:
        out: A .mp4 grid, a .png or .pdf strip, or several. NAME.figure.egoproj is written beside the first.
        context: Videos, photos or examples' names.
        motion: Motion files, project files or presets' names.
        control: By default, the most that each model was trained for.
        model: Bundled models' names, checkpoints' folders or Hub ids. By default, mini.
        seed: By default, 0.
        goal: A picture. The futures are ranked by how near they come to it.
        project: Remake this project's comparison. Other options replace its own.
        seconds: Every future's length. By default the longest motion's, and 2 for a preset.
        size: The side of a cell, in pixels. By default, 480.
        at: The second at which the future starts: one for all contexts, or one for each. The footage after
            it is the ground truth.
        lens: As generate takes it: one for all contexts, or one for each.
        motion_at: The second at which to start: one for all motion files, or one for each motion.
        steps: The sampler's steps.
        guidance: The weight of guidance on the context, in direct models.
        smplx: A folder with your own SMPL-X model, whose mesh is then the body.
        columns: Future frames in a row of the strip. By default, 4.
        no_truth: Leave out the ground truth, and the scores against it.
        no_poses: Leave out the third-person views.
    """
    if not out:
        raise InputError("--out needs a file")

    from egocontrol import compare as library
    from egocontrol.compare.job import project_beside
    from egocontrol.compare.table import table

    settings = {
        "controls": control or None,
        "models": model or None,
        "seeds": seed or None,
        "seconds": seconds,
        "size": size,
        "steps": steps,
        "guidance": guidance,
        "columns": columns,
        "truth": False if no_truth else None,
        "poses": False if no_poses else None,
    }
    given = {name: value for name, value in settings.items() if value is not None}
    cells = library.compare(
        context,
        motion,
        out,
        project=project,
        at=at,
        lens=lens,
        motion_at=motion_at,
        goal=goal,
        smplx=smplx,
        **given,
    )
    for line in table(cells):
        print(line)
    print(f"{', '.join(map(str, out))}: written; {project_beside(out[0])} remakes the figure")
