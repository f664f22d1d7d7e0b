"""The one training loop, for any model and task."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import ExitStack, nullcontext
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from jaxtyping import UInt8
from PIL import Image
from torch import Tensor, nn
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from egocontrol.hardware import best_device, mixed_precision
from egocontrol.training.settings import Settings
from egocontrol.training.state import TrainingState

__all__ = ["Batch", "Settings", "Tensors", "train"]

type Tensors = Mapping[str, Tensor]
type Batch = Callable[[int, np.random.Generator], Tensors]

STATE_FILE = "state.safetensors"
_LOG_EVERY = 10
_MOST_SKIPS_IN_A_ROW = 10


def train[Model: nn.Module](
    model: Model,
    loss: Callable[[Model, Tensors], Tensors],
    batch: Batch,
    settings: Settings,
    folder: Path,
    sheet: Callable[[Model], UInt8[np.ndarray, "height width 3"]] | None = None,
) -> Model:
    """Minimise `loss(model, batch(step, rng))["loss"]`, and return the weights' moving average.

    `rng` and torch's own generator are seeded by the step and the batch's place in it. So a run that
    resumes from `folder` equals an unbroken one, and processes can be traded for accumulation.
    """
    accelerator = Accelerator(cpu=best_device().type == "cpu")
    state = TrainingState(model.to(accelerator.device), settings)
    if (folder / STATE_FILE).exists():
        state.restore(folder / STATE_FILE)
    objective = accelerator.prepare(_Objective(model, loss, settings.bf16).train())

    def accumulate_gradients(step: int) -> Tensors:
        scalars: dict[str, Tensor] = defaultdict(lambda: torch.zeros((), device=accelerator.device))
        for part in range(settings.accumulation):
            place = accelerator.process_index * settings.accumulation + part
            rng = np.random.default_rng([settings.seed, step, place])
            torch.manual_seed(int(rng.integers(2**63)))
            with accelerator.no_sync(objective) if part + 1 < settings.accumulation else nullcontext():
                terms = objective(send_to_device(batch(step, rng), accelerator.device))
                accelerator.backward(terms["loss"] / settings.accumulation)
            for name, term in terms.items():
                scalars[name] += term.detach() / settings.accumulation
        return scalars

    with ExitStack() as stack:
        log = stack.enter_context(_Log(folder, state.step, settings)) if accelerator.is_main_process else None
        skips = 0
        for step in range(state.step, settings.steps):
            scalars = accumulate_gradients(step)
            norm = nn.utils.clip_grad_norm_(state.weights, settings.clip, foreach=True)
            skips = 0 if norm.isfinite() else skips + 1
            if skips == _MOST_SKIPS_IN_A_ROW:
                raise FloatingPointError(f"the gradients of the {skips} steps up to {step} are not finite")
            if not skips:
                state.update()
            model.zero_grad()
            state.step = step + 1

            if log is None:
                continue
            log.scalars(state.step, {**scalars, "gradient_norm": norm})
            if (not skips and state.step % settings.checkpoint_every == 0) or state.step == settings.steps:
                state.save(folder / STATE_FILE)
                if sheet is not None:
                    with torch.no_grad():
                        log.sheet(state.step, sheet(state.ema_model))
    accelerator.wait_for_everyone()
    return state.ema_model


class _Objective[Model: nn.Module](nn.Module):
    """Makes the loss the forward pass, so that it sees the bare model however that is distributed."""

    def __init__(self, model: Model, loss: Callable[[Model, Tensors], Tensors], bf16: bool) -> None:
        super().__init__()
        self.model, self.loss, self.bf16 = model, loss, bf16

    def forward(self, batch: Tensors) -> Tensors:
        with mixed_precision(next(self.parameters()).device, self.bf16):
            return self.loss(self.model, batch)


class _Log(ExitStack):
    """A progress bar, TensorBoard's files and the sample sheets."""

    def __init__(self, folder: Path, step: int, settings: Settings) -> None:
        super().__init__()
        self._folder, self._settings = folder, settings
        self._board = self.enter_context(SummaryWriter(folder / "logs", purge_step=step + 1))
        self._bar = self.enter_context(tqdm(initial=step, total=settings.steps, unit="step", mininterval=1))
        self._recent: dict[str, list[float]] = defaultdict(list)

    def scalars(self, step: int, scalars: Tensors) -> None:
        self._bar.update()
        for name, value in scalars.items():
            self._recent[name].append(value.item())
        if step % _LOG_EVERY == 0 or step == self._settings.steps:
            means = {name: np.mean(values) for name, values in self._recent.items()}
            self._recent.clear()
            self._bar.set_postfix(means, refresh=False)
            for name, mean in (means | {"learning_rate": self._settings.learning_rate_at(step - 1)}).items():
                self._board.add_scalar(name, mean, step)

    def sheet(self, step: int, image: UInt8[np.ndarray, "height width 3"]) -> None:
        self._board.add_image("sheet", image, step, dataformats="HWC")
        Image.fromarray(image).save(self._folder / f"sheet-{step:06}.png")
