"""Examples that are made once, kept in safetensors files, and read a few at a time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from accelerate import PartialState
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor
from tqdm import tqdm

from egocontrol.files import replacing
from egocontrol.hardware import best_device

VERSION = 1


@dataclass(frozen=True)
class Shards:
    paths: tuple[Path, ...]
    per_shard: int
    count: int

    def read(self, indices: Iterable[int]) -> dict[str, Tensor]:
        """These examples as a batch. Nothing else is loaded, so memory does not grow with the data."""
        examples: list[Mapping[str, Tensor]] = []
        for index in indices:
            shard, row = divmod(int(index), self.per_shard)
            with safe_open(self.paths[shard], "pt") as file:
                examples.append({name: file.get_slice(name)[row] for name in file.offset_keys()})
        return _stack(examples)


def cache_examples(
    folder: Path, make: Callable[[int], Mapping[str, Tensor | np.ndarray]], count: int, per_shard: int = 16
) -> Shards:
    """`make(0)` to `make(count - 1)`, less the shards already there. Processes share the work.

    The folder's name must tell apart everything that changes what `make` returns.
    """
    processes = PartialState(cpu=best_device().type == "cpu")
    folder.mkdir(parents=True, exist_ok=True)
    spans = [range(start, min(start + per_shard, count)) for start in range(0, count, per_shard)]
    paths = {span: folder / f"v{VERSION}-{span.start:07}-{span.stop:07}.safetensors" for span in spans}
    mine = spans[processes.process_index :: processes.num_processes]
    if missing := [span for span in mine if not paths[span].exists()]:
        for span in tqdm(missing, folder.name, unit="shard", disable=not processes.is_main_process):
            with replacing(paths[span]) as scratch:
                save_file(_stack([make(index) for index in span]), scratch)
    processes.wait_for_everyone()
    return Shards(tuple(paths.values()), per_shard, count)


def _stack(examples: Sequence[Mapping[str, Tensor | np.ndarray]]) -> dict[str, Tensor]:
    return {
        name: torch.stack([torch.as_tensor(example[name]) for example in examples]).contiguous()
        for name in examples[0]
    }
