"""The paper's method: 13 frames and P in, 32 frames out."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch.nn import functional

from egocontrol.backends.base import Frames, Shot, check_control, chosen_sampler
from egocontrol.context import Context
from egocontrol.diffusion.codecs import Codec, latent_frames, load_codec
from egocontrol.diffusion.denoiser import Condition, Denoiser
from egocontrol.diffusion.network import Latents
from egocontrol.diffusion.pose_control import Pose
from egocontrol.diffusion.sampler import sample
from egocontrol.errors import InputError
from egocontrol.options import Options
from egocontrol.timing import CONTEXT_FRAMES, FPS, FUTURE_FRAMES
from egocontrol.video import centre_square

_KNOWN, _ALL = latent_frames(CONTEXT_FRAMES), latent_frames(CONTEXT_FRAMES + FUTURE_FRAMES)


@dataclass(frozen=True, eq=False)
class DirectState:
    frames: Frames
    """The last 13, at the model's size."""
    options: Options
    shots: int = 0


class DirectBackend:
    def __init__(self, denoiser: Denoiser, codec: Codec | None = None) -> None:
        self._denoiser = denoiser
        self._codec = codec or load_codec(denoiser.config)

    def check(self, options: Options) -> None:
        check_control(self._denoiser.config, options)
        if options.aspect != "square" or options.fps != FPS:
            raise InputError(f"{options.model} makes only square frames at {FPS} fps")

    def start(self, context: Context, options: Options) -> DirectState:
        return DirectState(centre_square(context.frames, self._denoiser.config.size), options)

    def step(self, state: DirectState, shot: Shot) -> tuple[Frames, DirectState]:
        device = self._denoiser.device
        context = self._codec.encode(torch.tensor(state.frames))[None].to(device)
        pose = torch.tensor(shot.pose, dtype=torch.float32, device=device)[None]
        seed = np.random.default_rng([state.options.seed, state.shots]).integers(2**63)
        generator = torch.Generator().manual_seed(int(seed))
        sampler = chosen_sampler(self._denoiser.config, state.options)
        latents = sample(self._denoiser, clip_condition(context, pose), generator, sampler)

        future = self._codec.decode(latents[0]).numpy()[CONTEXT_FRAMES:][: len(shot.T_world_camera)]
        recent = np.concatenate([state.frames, future])[-CONTEXT_FRAMES:]
        return centre_square(future, state.options.size), replace(state, frames=recent, shots=state.shots + 1)


def clip_condition(latents: Latents, pose: Pose) -> Condition:
    """A clip of which only the context is known, from latents that begin with that context."""
    clean = functional.pad(latents[:, :, :_KNOWN], (0, 0, 0, 0, 0, _ALL - _KNOWN))
    known = torch.arange(_ALL, device=latents.device) < _KNOWN
    return Condition(pose, clean, known.view(1, 1, -1, 1, 1))
