"""Diffusers' Cosmos transformer under the control of a pose."""

import torch
from diffusers.models.transformers.transformer_cosmos import CosmosTransformer3DModel
from jaxtyping import Float
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from egocontrol.diffusion.attention import ShortAttention
from egocontrol.diffusion.config import NetworkConfig
from egocontrol.diffusion.layers import zeroed
from egocontrol.diffusion.pose_control import Pose, PoseModulation, PoseTokens
from egocontrol.diffusion.stem import Stem

type Latents = Float[Tensor, "batch channels time height width"]
type PerFrame = Float[Tensor, "batch time features"]


class Network(nn.Module):
    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        self.config, pose = config, config.pose
        inputs = config.channels + 1 + config.extra_channels
        self.transformer = CosmosTransformer3DModel(
            in_channels=config.stem[-1] if config.stem else inputs,
            out_channels=config.stem[-1] if config.stem else config.channels,
            num_attention_heads=config.heads,
            attention_head_dim=config.width // config.heads,
            num_layers=config.layers,
            mlp_ratio=config.mlp_ratio,
            text_embed_dim=pose.token_width,
            adaln_lora_dim=config.adaln_rank,
            patch_size=(1, config.patch, config.patch),
            rope_scale=config.rope_scale,
            concat_padding_mask=config.padding_mask,
            extra_pos_embed_type=None,
        )
        zeroed(self.transformer.proj_out)
        zeroed(self.transformer.time_embed.t_embedder.linear_2)
        for block in self.transformer.transformer_blocks:
            for norm in (block.norm1, block.norm2, block.norm3):
                zeroed(norm.linear_2)  # AdaLN-Zero: each block starts as the identity
            block.attn1.processor = block.attn2.processor = ShortAttention()
        self.pose_modulation = PoseModulation(pose.hidden_width, config.width) if pose.modulation else None
        self.pose_tokens = PoseTokens(pose.token_width) if pose.cross_attention else None
        self.stem = Stem(inputs, config.channels, config.stem, config.width) if config.stem else None

    def forward(self, inputs: Latents, timesteps: Float[Tensor, "batch time"], pose: Pose) -> Latents:
        """`timesteps` has one for each frame, or one for all, which is cheaper."""
        embedding, modulation = self._embed(timesteps, pose)
        if self.pose_tokens is None:
            context = embedding.new_zeros(len(pose), 1, self.config.pose.token_width)
        else:
            context = self.pose_tokens(pose)
        if self.stem is None:
            return self._transform(inputs, embedding, modulation, context)

        batch, _, time = inputs.shape[:3]
        per_image = embedding.expand(-1, time, -1).flatten(0, 1)
        levels = self.stem.down(inputs.transpose(1, 2).flatten(0, 1), per_image)
        coarse = levels[-1].unflatten(0, (batch, time)).transpose(1, 2)
        coarse = self._transform(coarse, embedding, modulation, context).transpose(1, 2).flatten(0, 1)
        return self.stem.up(coarse, levels, per_image).unflatten(0, (batch, time)).transpose(1, 2)

    def _embed(self, timesteps: Float[Tensor, "batch time"], pose: Pose) -> tuple[PerFrame, PerFrame]:
        """The timestep's embedding and modulation (Eq. 11), plus the pose's (Eq. 12)."""
        time_embed = self.transformer.time_embed
        sinusoids = time_embed.time_proj(self.config.time_scale * timesteps.flatten())
        embedding = sinusoids.unflatten(0, timesteps.shape)
        modulation = time_embed.t_embedder(embedding)
        if self.pose_modulation is not None:
            e_pose, m_pose = self.pose_modulation(pose)
            embedding, modulation = embedding + e_pose[:, None], modulation + m_pose[:, None]
        return time_embed.norm(embedding), modulation

    def _transform(
        self, latents: Latents, embedding: PerFrame, modulation: PerFrame, context: Tensor
    ) -> Latents:
        """The transformer's own forward pass (Eq. 6-10), which has no argument for a modulation."""
        transformer, patch = self.transformer, self.config.patch
        if self.config.padding_mask:
            latents = functional.pad(latents, (0, 0, 0, 0, 0, 0, 0, 1))
        rotary = transformer.rope(latents)
        grid = transformer.patch_embed(latents)
        batch, time, rows, columns, _ = grid.shape
        if embedding.shape[1] > 1:
            embedding, modulation = (x.repeat_interleave(rows * columns, 1) for x in (embedding, modulation))

        tokens = grid.flatten(1, 3)
        for block in transformer.transformer_blocks:
            arguments = tokens, context, embedding, modulation, rotary
            if transformer.gradient_checkpointing and torch.is_grad_enabled():
                tokens = checkpoint(block, *arguments, use_reentrant=False)
            else:
                tokens = block(*arguments)
        patches = transformer.proj_out(transformer.norm_out(tokens, embedding, modulation))
        pixels = patches.view(batch, time, rows, columns, patch, patch, -1).transpose(3, 4)
        return pixels.reshape(batch, time, rows * patch, columns * patch, -1).movedim(-1, 1)
