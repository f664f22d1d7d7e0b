"""Agreement with NVIDIA's model, as far as it can be checked without its weights."""

from dataclasses import replace
from unittest.mock import Mock

import pytest
import torch
from diffusers import (
    AutoencoderKLWan,
    Cosmos2VideoToWorldPipeline,
    CosmosTransformer3DModel,
    FlowMatchEulerDiscreteScheduler,
)

from egocontrol.backends.direct import clip_condition
from egocontrol.diffusion.base_weights import BASE_FILE, untrained
from egocontrol.diffusion.codecs import PixelCodec, load_codec
from egocontrol.diffusion.config import NetworkConfig, PoseConfig, SamplerConfig
from egocontrol.diffusion.presets import COSMOS_2B
from egocontrol.diffusion.sampler import noise_levels, solve

SMALL = NetworkConfig(
    width=32, heads=2, layers=2, adaln_rank=4, pose=PoseConfig(hidden_width=8, token_width=16)
)
VIDEO = torch.randint(256, (45, 16, 16, 3), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))


def nvidia_layout(width, head_width, layers, rank, text_width):
    """Random weights under the names and shapes of Cosmos-Predict2's own checkpoints."""
    shapes = {
        "x_embedder.proj.1": (width, 18 * 4),
        "t_embedder.1.linear_1": (width, width),
        "t_embedder.1.linear_2": (3 * width, width),
        "t_embedding_norm": (width,),
        "final_layer.adaln_modulation.1": (rank, width),
        "final_layer.adaln_modulation.2": (2 * width, rank),
        "final_layer.linear": (16 * 4, width),
    }
    block = {"mlp.layer1": (4 * width, width), "mlp.layer2": (width, 4 * width)}
    for part in ("self_attn", "cross_attn", "mlp"):
        block |= {
            f"adaln_modulation_{part}.1": (rank, width),
            f"adaln_modulation_{part}.2": (3 * width, rank),
        }
    for part, context in (("self_attn", width), ("cross_attn", text_width)):
        block |= {f"{part}.{name}_proj": (width, width) for name in ("q", "output")}
        block |= {f"{part}.{name}_proj": (width, context) for name in "kv"}
        block |= {f"{part}.{name}_norm": (head_width,) for name in "qk"}
    shapes |= {f"blocks.{layer}.{name}": shape for layer in range(layers) for name, shape in block.items()}
    weights = {f"net.{name}.weight": torch.randn(shape) / shape[-1] ** 0.5 for name, shape in shapes.items()}
    unused = ("pos_embedder.seq", "accum_iteration", "blocks.0.self_attn.q_norm._extra_state")
    return weights | {f"net.{name}": torch.zeros(1) for name in unused}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The config of a miniature of NVIDIA's release."""
    folder = tmp_path_factory.mktemp("release")
    torch.manual_seed(0)
    torch.save(nvidia_layout(32, 16, 2, 4, 16), folder / BASE_FILE)
    AutoencoderKLWan(base_dim=4, dim_mult=[1, 1, 1, 1], num_res_blocks=1).save_pretrained(folder / "vae")
    return replace(COSMOS_2B, size=16, network=SMALL, base=str(folder))


@pytest.mark.filterwarnings("ignore:.*copying from a non-meta parameter")
def test_the_2b_preset_takes_every_weight_of_nvidias_layout(tmp_path, monkeypatch):
    (tmp_path / BASE_FILE).touch()
    with torch.device("meta"):
        monkeypatch.setattr(torch, "load", lambda *_, **__: nvidia_layout(2048, 128, 28, 256, 1024))
        denoiser = untrained(replace(COSMOS_2B, base=str(tmp_path)))  # loads strictly
    assert denoiser.network.transformer.num_parameters() == 1_956_413_440


def test_with_the_pose_layers_at_zero_we_reproduce_diffusers_pipeline(small):
    denoiser, codec = untrained(small), load_codec(small)
    stock = CosmosTransformer3DModel(
        17, 16, 2, 16, 2, text_embed_dim=16, adaln_lora_dim=4, rope_scale=(1, 3, 3), extra_pos_embed_type=None
    )
    stock.load_state_dict(denoiser.network.transformer.state_dict())
    vae = AutoencoderKLWan.from_pretrained(small.base, subfolder="vae")
    vae.quant_conv.bias.data[16:] = -100  # the pipeline samples its latents, and we take their mode
    scheduler = FlowMatchEulerDiscreteScheduler(use_karras_sigmas=True)
    pipeline = Cosmos2VideoToWorldPipeline(None, None, stock, vae, scheduler, safety_checker=Mock())
    noise = torch.randn(1, 16, 12, 2, 2)
    expected = pipeline(
        video=VIDEO[None, :13].movedim(-1, 2) / 255,
        prompt_embeds=torch.zeros(1, 5, 16),
        height=16,
        width=16,
        num_frames=45,
        num_inference_steps=6,
        guidance_scale=1,
        fps=None,  # as in NVIDIA's own code, the frame rate does not stretch the positions
        latents=noise,
        output_type="latent",
    ).frames

    condition = clip_condition(codec.encode(VIDEO[:13])[None], torch.randn(1, 32, 23, 6))
    sigmas = noise_levels(SamplerConfig(steps=6))[:-1]  # the pipeline stops short of zero
    ours = solve(lambda noisy, sigma: denoiser(noisy, sigma, condition), noise, sigmas, order=1)
    torch.testing.assert_close(ours, expected, atol=1e-4, rtol=1e-4)


def test_codecs_are_causal_so_training_and_generation_see_the_same_context(small):
    for codec in (PixelCodec(), load_codec(small)):
        latents = codec.encode(VIDEO)
        assert latents.shape[1] == 12
        assert codec.decode(latents).shape == VIDEO.shape
        torch.testing.assert_close(codec.encode(VIDEO[:13]), latents[:, :4])


def test_the_pixel_codec_loses_nothing_even_at_half_precision():
    assert torch.equal(PixelCodec().decode(PixelCodec().encode(VIDEO).half().float()), VIDEO)
