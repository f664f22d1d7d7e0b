"""What the network's parts share."""

from torch import nn


def zeroed[Layer: nn.Module](layer: Layer) -> Layer:
    """Make a layer start with no effect on the sum that it joins."""
    for weight in layer.parameters():
        nn.init.zeros_(weight)
    return layer
