"""Attention for small models on a CPU."""

from typing import Any

from diffusers.models.embeddings import apply_rotary_emb
from diffusers.models.transformers.transformer_cosmos import CosmosAttnProcessor2_0
from torch import Tensor

_MOST_TOKENS = 1024


class ShortAttention(CosmosAttnProcessor2_0):
    """Cosmos's attention as two products. On few tokens, the CPU's fused kernel is slower to train."""

    def __call__(
        self,
        attn: Any,  # diffusers' Attention, whose layers are all typed as optional
        hidden_states: Tensor,
        encoder_hidden_states: Tensor | None = None,
        attention_mask: Tensor | None = None,
        image_rotary_emb: Tensor | None = None,
    ) -> Tensor:
        if not hidden_states.is_cpu or hidden_states.shape[1] > _MOST_TOKENS or attention_mask is not None:
            return super().__call__(
                attn, hidden_states, encoder_hidden_states, attention_mask, image_rotary_emb
            )
        context = hidden_states if encoder_hidden_states is None else encoder_hidden_states
        query, key, value = (
            projected.unflatten(2, (attn.heads, -1)).transpose(1, 2)
            for projected in (attn.to_q(hidden_states), attn.to_k(context), attn.to_v(context))
        )
        query, key = attn.norm_q(query), attn.norm_k(key)
        if image_rotary_emb is not None:
            query, key = (apply_rotary_emb(x, image_rotary_emb, use_real_unbind_dim=-2) for x in (query, key))
        mixed = (attn.scale * query @ key.mT).softmax(-1) @ value
        return attn.to_out[0](mixed.transpose(1, 2).flatten(2))
