"""What all the XSens formats need."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import normalize
from egocontrol.motion.sampling import check_finite, lerp, neighbours
from egocontrol.motion.skeleton import Segment


def find_segments(labels: Sequence[str]) -> tuple[list[int], tuple[str, ...]]:
    """Where each of our segments is among a file's, and the labels of its props and fingers."""
    plain = [label.replace(" ", "").lower() for label in labels]
    if missing := [segment.name for segment in Segment if segment.name.lower() not in plain]:
        raise InputError(f"it lacks {len(missing)} of the 23 body segments, such as {missing[0]}")
    columns = [plain.index(segment.name.lower()) for segment in Segment]
    return columns, tuple(label for column, label in enumerate(labels) if column not in columns)


def mend(
    positions: Float[np.ndarray, "time 23 3"], quaternions: Float[np.ndarray, "time 23 4"]
) -> tuple[str, ...]:
    """Bridge dropouts in place: a suit writes zeros for them. Returns a note if there were any."""
    check_finite(positions, "the motion")
    check_finite(quaternions, "the motion")
    no_rotation = np.vecdot(quaternions, quaternions) < 0.25
    no_position = no_rotation & ~positions.any(-1)
    for values, lost, kind in ((quaternions, no_rotation, "rotation"), (positions, no_position, "position")):
        for segment in np.flatnonzero(lost.any(0)).tolist():
            good, bad = np.flatnonzero(~lost[:, segment]), np.flatnonzero(lost[:, segment])
            if not len(good):
                raise InputError(f"{Segment(segment).name} has no valid {kind} in any frame")
            before, after, share = neighbours(good, bad)
            start, end = values[good[before], segment], values[good[after], segment]
            if values is quaternions:
                end = np.where(np.vecdot(start, end)[:, None] < 0, -end, end)
                values[bad, segment] = normalize(lerp(start, end, share))
            else:
                values[bad, segment] = lerp(start, end, share)
    count = np.sum(no_rotation.any(1))
    return (f"bridged dropouts in {count} frames",) if count else ()
