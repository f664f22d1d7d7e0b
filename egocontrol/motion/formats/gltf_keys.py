"""A glTF animation's keys, and the values between them."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.motion.formats.gltf_file import Gltf
from egocontrol.motion.formats.report import Fact
from egocontrol.motion.formats.take import UNKNOWN_RATE, check_frame_count, rate_from_step
from egocontrol.motion.sampling import check_finite, lerp, neighbours, slerp

_SLOWEST_BAKED_RATE = 10


@dataclass(frozen=True, eq=False)
class Keys:
    times: Float[np.ndarray, " key"]
    values: Float[np.ndarray, "key width"]
    interpolation: str

    @classmethod
    def read(cls, gltf: Gltf, sampler: dict[str, Any]) -> Self:
        keys = cls(
            gltf.array(sampler["input"])[:, 0],
            gltf.array(sampler["output"]),
            sampler.get("interpolation", "LINEAR"),
        )
        check_finite(keys.times, "a track of key times")
        check_finite(keys.values, "a track of keys")
        if len(keys.values) != len(keys.times) * (3 if keys.interpolation == "CUBICSPLINE" else 1):
            raise InputError(f"a track has {len(keys.times)} times but {len(keys.values)} values")
        if (np.diff(keys.times) < 0).any():
            raise InputError("a track's times run backwards")
        return keys

    def at(self, times: np.ndarray) -> Float[np.ndarray, "time width"]:
        before, after, share = neighbours(self.times, times)
        if self.interpolation == "STEP":
            return self.values[np.where(share > 0.999, after, before)]  # key times are only float32
        if self.interpolation == "CUBICSPLINE":
            arriving, values, leaving = self.values[0::3], self.values[1::3], self.values[2::3]
            span, s = (self.times[after] - self.times[before])[:, None], share[:, None]
            slopes = span * s * (1 - s) * ((1 - s) * leaving[before] - s * arriving[after])
            return lerp(values[before], values[after], share**2 * (3 - 2 * share)) + slopes
        if self.values.shape[1] == 4:
            start, end = Rotation.from_quat(self.values[before]), Rotation.from_quat(self.values[after])
            return slerp(start, end, share).as_quat()
        return lerp(self.values[before], self.values[after], share)


def frame_times(tracks: list[Keys], keep_any_rate: bool) -> tuple[Float[np.ndarray, " time"], Fact[float]]:
    """glTF has no frame rate. A baked animation shows it in its closest keys; a hand-keyed one has none."""
    start, end = min(keys.times[0] for keys in tracks), max(keys.times[-1] for keys in tracks)
    densest = np.unique(max(tracks, key=lambda keys: len(keys.times)).times)
    rate = UNKNOWN_RATE
    if len(densest) > 1:
        steps = np.diff(densest)
        step = steps[steps < 1.5 * np.quantile(steps, 0.1)].mean()
        if step > 1e-3 * 0.9 and (keep_any_rate or step < 1.01 / _SLOWEST_BAKED_RATE):
            rate = Fact(rate_from_step(step), "found")
    count = round((end - start) * rate.value) + 1
    check_frame_count(count)
    if len(densest) == count and rate.basis == "found":
        return densest, rate
    return start + np.arange(count) / rate.value, rate
