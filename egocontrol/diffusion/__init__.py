"""The paper's network, denoiser and sampler. Knows tensors, not scenes."""
