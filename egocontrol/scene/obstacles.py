"""What a walker or a hand can run into."""

import numpy as np
from jaxtyping import Float

from egocontrol.context import Context
from egocontrol.scene.memory import Memory


def obstacles(context: Context) -> Float[np.ndarray, "point 3"]:
    """A few thousand points on the surfaces that the context shows, without the wearer's own arms."""
    return np.concatenate([view.thumbnail.valid_points for view in Memory.of(context, 64).observed])
