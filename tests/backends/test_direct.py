from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from egocontrol.backends.base import Shot
from egocontrol.backends.direct import DirectBackend
from egocontrol.diffusion.codecs import PixelCodec
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.diffusion.presets import MINI_DIRECT
from egocontrol.options import Options
from egocontrol.training.direct import clip_loss
from egocontrol.training.trainer import Settings, train
from egocontrol.video import centre_square

SIZE = 4
POSES = np.zeros((2, 32, 23, 6), np.float32)
POSES[:, :, 0, 5] = [[0.05], [-0.05]]


def fading(direction):
    """Grey through the context, then fading to orange or to blue."""
    colours = 128 + direction * np.arange(-12, 33).clip(0, 8)[:, None] * [12, 3, -12]
    return np.tile(colours[:, None, None], (1, SIZE, SIZE, 1)).astype(np.uint8)


CLIPS = np.stack([fading(1), fading(-1)])
CONTEXT = SimpleNamespace(frames=CLIPS[0, :13])


def shot(pose=POSES[0], frames=32):
    return Shot(np.arange(1, frames + 1) / 16, np.tile(np.eye(4), (frames, 1, 1)), None, pose)


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    pose = replace(MINI_DIRECT.network.pose, hidden_width=8, token_width=16)
    network = replace(MINI_DIRECT.network, width=64, heads=2, layers=1, patch=2, pose=pose)
    latents = torch.stack([PixelCodec().encode(torch.tensor(clip)) for clip in CLIPS])
    batch = {"latents": latents.repeat(2, 1, 1, 1, 1), "pose": torch.tensor(POSES).repeat(2, 1, 1, 1)}
    torch.manual_seed(0)
    sampler = replace(MINI_DIRECT.sampler, guidance=0)
    denoiser = Denoiser(replace(MINI_DIRECT, size=SIZE, network=network, sampler=sampler))
    settings = Settings(steps=120, learning_rate=1e-2, optimizer="muon", warmup=10)
    return DirectBackend(
        train(denoiser, clip_loss, lambda *_: batch, settings, tmp_path_factory.mktemp("run"))
    )


def test_a_tiny_model_overfits_two_clips_that_only_the_pose_tells_apart(backend):
    state = backend.start(CONTEXT, Options(seed=0, size=64))
    for index, pose in enumerate(POSES):
        future, _ = backend.step(state, shot(pose))
        errors = np.abs(CLIPS[:, 13:].astype(float) - future[:, 8::16, 8::16]).mean((1, 2, 3, 4))
        assert errors[index] < 0.25 * errors[1 - index]


def test_a_seed_repeats_and_a_state_forks(backend):
    state = backend.start(CONTEXT, Options(seed=5, size=64))
    first, _ = backend.step(state, shot())
    backend.step(state, shot(POSES[1]))
    assert np.array_equal(first, backend.step(state, shot())[0])
    assert not np.array_equal(
        first, backend.step(backend.start(CONTEXT, Options(seed=6, size=64)), shot())[0]
    )


def test_a_rollout_continues_from_its_own_last_frames(backend):
    state, video = backend.start(CONTEXT, Options(size=64)), centre_square(CONTEXT.frames, 64)
    for frames in (32, 32, 5):
        future, state = backend.step(state, shot(frames=frames))
        video = np.concatenate([video, future])
        assert np.array_equal(centre_square(state.frames, 64), video[-13:])
    assert len(video) == 13 + 69


def test_only_the_centre_square_is_read_and_any_size_comes_out(backend):
    wide = SimpleNamespace(frames=np.pad(CONTEXT.frames, ((0, 0), (0, 0), (3, 3), (0, 0))))
    futures = [
        backend.step(backend.start(context, Options(size=64)), shot())[0] for context in (CONTEXT, wide)
    ]
    assert futures[0].shape == (32, 64, 64, 3)
    assert np.array_equal(*futures)
