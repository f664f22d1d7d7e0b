"""The page's own events, which are no part of its API."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import gradio as gr

type Values = dict[Any, Any]
"""By component: what a handler is given, and what it changes."""


def on(
    triggers: Sequence[Any],
    handler: Callable[..., Values | Iterator[Values]],
    inputs: set[Any],
    outputs: set[Any],
) -> gr.events.Dependency:
    """For quick handlers. They never wait behind a generation, and the latest trigger always counts."""
    return gr.on(
        triggers,
        handler,
        inputs,
        outputs,
        api_visibility="private",
        show_progress="hidden",
        trigger_mode="always_last",
        concurrency_limit=2,
    )
