"""Train a model from a recipe."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Any

import tyro

from egocontrol.errors import InputError


def train(
    recipe: Annotated[str, tyro.conf.arg(metavar="RECIPE")],
    /,
    out: Path,
    steps: int | None = None,
    learning_rate: float | None = None,
    batch_size: int | None = None,
    accumulation: int | None = None,
    examples: int | None = None,
    checkpoint_every: int | None = None,
    seed: int | None = None,
    cache: Path | None = None,
    base: Path | None = None,
) -> None:
    """Prepare a recipe's data and train its model. Repeat the command to resume.

    An option that is left out keeps the recipe's value.

    Args:
        recipe: perception, mini, mini-direct or cosmos-2b.
        out: The run's folder. It ends up holding the model.
        steps: Optimiser steps in all.
        learning_rate: At its peak.
        batch_size: For each process and each accumulated batch.
        accumulation: Batches that each process adds into one step.
        examples: How many training examples to prepare.
        checkpoint_every: Steps between checkpoints, and between sample sheets.
        seed: Picks the first weights, the batches and the noise.
        cache: Where prepared data is kept, so that runs can share it. By default, OUT/cache.
        base: For cosmos-2b, a folder with NVIDIA's release, in place of the download.
    """
    try:
        from egocontrol.training.direct import DirectRecipe
        from egocontrol.training.recipes import RECIPES
        from egocontrol.training.trainer import STATE_FILE
    except ModuleNotFoundError as error:
        raise InputError(f"training needs {error.name}: run `pip install -e '.[train]'`") from None

    if recipe not in RECIPES:
        raise InputError(f"{recipe!r} is not a recipe; the recipes are {', '.join(RECIPES)}")
    chosen = RECIPES[recipe]
    settings = _override(
        chosen.settings,
        steps=steps,
        learning_rate=learning_rate,
        accumulation=accumulation,
        checkpoint_every=checkpoint_every,
        seed=seed,
    )
    chosen = _override(chosen, settings=settings, batch_size=batch_size, examples=examples)
    if base is not None:
        if not isinstance(chosen, DirectRecipe) or chosen.model.base is None:
            raise InputError(f"{recipe} does not start from a base model, so --base does not apply")
        if not base.is_dir():
            raise InputError(f"{base} is not a folder")
        chosen = replace(chosen, model=replace(chosen.model, base=str(base.resolve())))

    if (out / "config.json").exists() and not (out / STATE_FILE).exists():
        raise InputError(f"{out} has a config.json and no run to resume; choose another folder")
    cache = cache or out / "cache"
    for folder in (out, cache):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(f"cannot use {folder} as a folder: {error.strerror}") from None
    chosen.run(out, cache)
    print(f"{out}: trained")


def _override(values: Any, **options: object) -> Any:
    return replace(values, **{name: option for name, option in options.items() if option is not None})
