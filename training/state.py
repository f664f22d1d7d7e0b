"""Everything that a run changes: the weights, their moving average and the optimisers."""

from copy import deepcopy
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from egocontrol.errors import InputError
from egocontrol.files import replacing
from egocontrol.training.settings import Settings

VERSION = 1
_SMALLEST_MUON_SIDE = 16  # thinner matrices are input and output layers, which do better under AdamW
_NEWTON_SCHULZ_STEPS = 3  # the usual five take a fifth of a small model's step, and learn no faster


class TrainingState[Model: nn.Module]:
    def __init__(self, model: Model, settings: Settings) -> None:
        self.model, self.settings, self.step = model, settings, 0
        self.weights = [weight for weight in model.parameters() if weight.requires_grad]

        # The average shares whatever is not trained, so a frozen base costs no memory twice.
        shared = [*model.buffers(), *(weight for weight in model.parameters() if not weight.requires_grad)]
        self.ema_model = deepcopy(model, {id(tensor): tensor for tensor in shared}).eval()
        self._averages = [weight.detach() for weight in self.ema_model.parameters() if weight.requires_grad]

        self._matrices = {
            weight: _as_matrix(weight.detach())
            for weight in self.weights
            if settings.optimizer == "muon"
            and weight.ndim > 1
            and min(len(weight), weight[0].numel()) >= _SMALLEST_MUON_SIDE
        }
        rest = [weight for weight in self.weights if weight not in self._matrices]
        groups = [
            {"params": [weight for weight in rest if weight.ndim > 1], "weight_decay": settings.weight_decay},
            {"params": [weight for weight in rest if weight.ndim <= 1], "weight_decay": 0.0},
        ]
        self._optimizers: dict[str, torch.optim.Optimizer] = {
            "adamw": torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
        }
        if self._matrices:
            self._optimizers["muon"] = torch.optim.Muon(
                self._matrices.values(),
                weight_decay=settings.weight_decay,
                adjust_lr_fn="match_rms_adamw",
                ns_steps=_NEWTON_SCHULZ_STEPS,
            )

    @torch.no_grad()
    def update(self) -> None:
        """Apply the gradients that the weights hold."""
        for weight, matrix in self._matrices.items():
            matrix.grad = None if weight.grad is None else _as_matrix(weight.grad)
        for optimizer in self._optimizers.values():
            for group in optimizer.param_groups:
                group["lr"] = self.settings.learning_rate_at(self.step)
            optimizer.step()
            optimizer.zero_grad()
        torch._foreach_lerp_(self._averages, [*self.weights], 1 - self.settings.ema_at(self.step))

    def save(self, path: Path) -> None:
        tensors = self._model_tensors()
        for name, optimizer in self._optimizers.items():
            for index, moments in optimizer.state_dict()["state"].items():
                tensors |= {f"{name}/{index}/{key}": moment for key, moment in moments.items()}
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise FloatingPointError(f"the weights are not finite at step {self.step}")
        header = {"version": str(VERSION), "step": str(self.step), "optimizer": self.settings.optimizer}
        with replacing(path) as scratch:
            save_file({key: tensor.contiguous() for key, tensor in tensors.items()}, scratch, header)

    @torch.no_grad()
    def restore(self, path: Path) -> None:
        try:
            with safe_open(path, "pt") as file:
                header, saved = file.metadata(), {key: file.get_tensor(key) for key in file.offset_keys()}
        except SafetensorError as error:
            raise InputError(f"{path} is damaged: {error}") from None
        if int(header["version"]) > VERSION:
            raise InputError(f"{path} has version {header['version']}; upgrade egocontrol to resume it")
        tensors = self._model_tensors()
        shapes = {key: tensor.shape for key, tensor in saved.items() if key.startswith(("model/", "ema/"))}
        if shapes != {key: tensor.shape for key, tensor in tensors.items()}:
            raise InputError(f"{path.parent} holds a run of another model; choose another folder")
        if header["optimizer"] != self.settings.optimizer:
            raise InputError(f"{path.parent} holds a run with the optimizer {header['optimizer']}")

        self.step = int(header["step"])
        for key, tensor in tensors.items():
            tensor.copy_(saved.pop(key))
        for key, moment in saved.items():
            name, index, moment_name = key.split("/")
            optimizer = self._optimizers[name]
            weight = [weight for group in optimizer.param_groups for weight in group["params"]][int(index)]
            # Fused kernels need a moment laid out in memory as its weight is.
            restored = torch.empty_like(weight).copy_(moment) if moment.ndim else moment.to(weight.device)
            optimizer.state[weight][moment_name] = restored

    def _model_tensors(self) -> dict[str, Tensor]:
        trained = [name for name, weight in self.model.named_parameters() if weight.requires_grad]
        tensors = {f"model/{name}": buffer for name, buffer in self.model.named_buffers()}
        for name, weight, average in zip(trained, self.weights, self._averages, strict=True):
            tensors |= {f"model/{name}": weight.detach(), f"ema/{name}": average}
        return tensors


def _as_matrix(kernel: Tensor) -> Tensor:
    """A view with a row for each output. Its columns are in memory order, which Muon is blind to."""
    inner = sorted(range(1, kernel.ndim), key=kernel.stride, reverse=True)
    return kernel.permute(0, *inner).view(len(kernel), -1)
