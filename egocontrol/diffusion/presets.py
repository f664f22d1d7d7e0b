"""The models that have names."""

from egocontrol.diffusion.config import ModelConfig, NetworkConfig, NoiseConfig, PoseConfig, SamplerConfig

COSMOS_REPOSITORY = "nvidia/Cosmos-Predict2-2B-Video2World"

MINI = ModelConfig(
    backend="guided",
    size=64,
    network=NetworkConfig(
        channels=4,
        extra_channels=15,
        width=192,
        heads=3,
        layers=4,
        adaln_rank=16,
        padding_mask=False,
        rope_scale=(1.0, 1.0, 1.0),
        time_scale=50.0,
        stem=(32, 48, 96),
        pose=PoseConfig(hidden_width=12, token_width=32),
    ),
    # Only the layout of a sample is used, and that is decided at very high noise: averaged over a hole of
    # a thousand pixels, less would give the answer away.
    noise=NoiseConfig(
        preconditioning="edm", sigma_data=0.5, log_mean=1.5, log_std=1.2, loud_share=0.6, loud_range=(60, 400)
    ),
    sampler=SamplerConfig(steps=5, order=1, sigma_max=200.0, sigma_min=1.5, guidance=0.0, temperature=0.6),
    controls=("body", "head", "none"),
)

MINI_DIRECT = ModelConfig(
    backend="direct",
    size=32,
    network=NetworkConfig(
        channels=12,
        width=192,
        heads=3,
        layers=6,
        adaln_rank=16,
        patch=4,
        padding_mask=False,
        rope_scale=(1.0, 1.0, 1.0),
        time_scale=50.0,
        pose=PoseConfig(hidden_width=64, token_width=96),
    ),
    noise=NoiseConfig(
        preconditioning="edm", sigma_data=0.5, log_std=1.2, loud_share=0.05, loud_range=(20, 200)
    ),
    sampler=SamplerConfig(steps=6, sigma_min=0.3),
)

COSMOS_2B = ModelConfig(backend="direct", size=480, base=COSMOS_REPOSITORY)

PRESETS = {"mini": MINI, "mini-direct": MINI_DIRECT, "cosmos-2b": COSMOS_2B}
