"""What defines a model. The defaults are Cosmos-Predict2's and the paper's."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class PoseConfig:
    modulation: bool = True
    """Control through AdaLN (Eq. 5-12)."""
    cross_attention: bool = True
    """Control through pose tokens (Eq. 13-14)."""
    hidden_width: int = 2048
    """Of g_e and g_m."""
    token_width: int = 1024


@dataclass(frozen=True)
class NetworkConfig:
    channels: int = 16
    """Of the latent."""
    extra_channels: int = 0
    """Of the conditioning that joins the latent and its known mask at the input."""
    width: int = 2048
    heads: int = 16
    layers: int = 28
    mlp_ratio: float = 4.0
    adaln_rank: int = 256
    patch: int = 2
    padding_mask: bool = True
    """An input channel that NVIDIA's weights expect. It is always zero."""
    rope_scale: tuple[float, float, float] = (1.0, 3.0, 3.0)
    time_scale: float = 1.0
    """Stretches the timestep, which lies in 0 to 1, before its sinusoids."""
    stem: tuple[int, ...] = ()
    """The widths of a convolutional U around the transformer. Each level halves the one before."""
    pose: PoseConfig = field(default_factory=PoseConfig)


@dataclass(frozen=True)
class NoiseConfig:
    preconditioning: Literal["cosmos", "edm"] = "cosmos"
    sigma_data: float = 1.0
    """The latents' spread, for EDM's preconditioning."""
    log_mean: float = 0.0
    log_std: float = 1.0
    """Training draws ln(sigma) from this normal, then multiplies sigma by the root of the latent frames."""
    loud_share: float = 0.05
    loud_range: tuple[float, float] = (200.0, 1e5)
    """That share of the samples is log-uniform in this range instead."""


@dataclass(frozen=True)
class SamplerConfig:
    steps: int = 16
    order: Literal[1, 2] = 2
    """1 is Euler's method."""
    sigma_max: float = 80.0
    sigma_min: float = 0.002
    rho: float = 7.0
    guidance: float = 2.0
    """On the known part. Anything but 0 doubles the passes."""
    temperature: float = 1.0
    """Scales the first noise. Below 1, samples stay nearer to the likeliest."""


@dataclass(frozen=True)
class ModelConfig:
    backend: Literal["direct", "guided"]
    size: int
    """The side of the frames that the model sees, in pixels."""
    network: NetworkConfig = field(default_factory=NetworkConfig)
    noise: NoiseConfig = field(default_factory=NoiseConfig)
    sampler: SamplerConfig = field(default_factory=SamplerConfig)
    base: str | None = None
    """The hub id or folder of NVIDIA's release: the Wan VAE, and the transformer that training starts from.
    Without one, the latents are pixels and training starts from nothing."""
    controls: tuple[Literal["body", "head", "none"], ...] = ("body",)
    """The control modes that the model is trained for."""
