"""What a preset intends, frame by frame, and the body that carries it out."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Float

from egocontrol.motion.arms import Hands
from egocontrol.motion.legs import overreach
from egocontrol.motion.limbs import about
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.posture import Posture, fit_posture
from egocontrol.motion.rig import assemble, left_lead
from egocontrol.motion.sampling import ease, lagged
from egocontrol.motion.steps import step_along
from egocontrol.motion.surfaces import Points, room_along
from egocontrol.motion.trunk import Trunk

_FACE_CLEARANCE = 0.3
_SHOULDER_SWING = 0.15  # radians for each metre between the feet


@dataclass(eq=False)
class Performance:
    """Starts as a wearer who holds the stance; a preset then changes what it needs to, after frame 0."""

    times: Float[np.ndarray, " time"]
    stance: Stance
    obstacles: Points
    mount: Mount
    start: Posture
    scale: float

    gaze: Float[np.ndarray, "time 3"]
    """The camera's yaw, pitch and roll."""
    postures: Float[np.ndarray, "time 4"]
    """A `Posture` a row."""
    travel: Float[np.ndarray, "time 2"]
    heading: Float[np.ndarray, " time"]
    twist: Float[np.ndarray, " time"]
    hands: Hands

    @classmethod
    def still(
        cls, times: np.ndarray, stance: Stance, obstacles: Points, mount: Mount, smallest: float
    ) -> Self:
        start, scale = fit_posture(stance, mount, smallest)
        frames = len(times)
        gaze, postures = np.tile([0.0, stance.pitch, stance.roll], (frames, 1)), np.tile(start, (frames, 1))
        travel, heading, twist = np.zeros((frames, 2)), np.zeros(frames), np.zeros(frames)
        hands = Hands.hanging(frames)
        return cls(
            times, stance, obstacles, mount, start, scale, gaze, postures, travel, heading, twist, hands
        )

    @property
    def first_pelvis(self) -> Float[np.ndarray, "3"]:
        trunk = Trunk.aimed(self.gaze[:1], self.heading[:1], self.postures[:1, 2], self.scale, self.mount)
        return (self.stance.T_world_camera - trunk.T_world_camera[0])[:3, 3]

    @property
    def eyes(self) -> Float[np.ndarray, "time 3"]:
        """Where the camera would go, before steps add their bob and sway."""
        return self._trunk(np.zeros_like(self.times)).T_world_camera[:, :3, 3]

    def wobble(self, *periods: float) -> Float[np.ndarray, " time"]:
        """An irregular drift within 1 of zero, where it starts."""
        return np.mean([np.sin(2 * np.pi * self.times / period) for period in periods], 0) * ease(self.times)

    def pitch_to(self, pitch: float, share: np.ndarray) -> None:
        self.gaze[:, 1] += share * (pitch - self.stance.pitch)

    def posture_to(self, posture: Posture, share: np.ndarray) -> None:
        self.postures += np.outer(share, np.subtract(posture, self.start))

    def keep_face_clear(self) -> None:
        """Step back, ahead of time, from what a lowered or leaning head would hit."""
        eyes = self.eyes
        behind = eyes * [0, 1, 1] - [_FACE_CLEARANCE, 0, 0]
        surface = room_along(self.obstacles, behind, np.array([1.0, 0, 0]), radius=0.15) - _FACE_CLEARANCE
        intrusion = np.where(surface < 1 - _FACE_CLEARANCE, eyes[:, 0] + _FACE_CLEARANCE - surface, 0).clip(0)
        needed = np.maximum.accumulate((intrusion - intrusion[0]).clip(0, 0.5))
        self.travel[:, 0] -= lagged(np.interp(self.times + 0.7, self.times, needed) * (self.times > 0), 0.9)

    def motion(self) -> Motion:
        ground = self._ahead(self.start.setback * self.scale, 0)[:, :2] + self.first_pelvis[:2] + self.travel
        gait = step_along(self.times, ground, self.heading, self.scale)
        gait.feet.pitch[:] += self.postures[:, 3:]
        trunk = self._trunk(_SHOULDER_SWING * left_lead(gait.feet, self.heading) * ease(self.times))
        trunk = trunk.moved(self._ahead(0, gait.sway) - np.outer(gait.dip, [0, 0, 1]))
        trunk = trunk.moved(-np.outer(overreach(trunk, gait.feet), [0, 0, 1]))
        if not self.hands.raised.any():
            return assemble(trunk, gait.feet, self.hands)
        cameras = trunk.T_world_camera
        room = room_along(self.obstacles, cameras[:, None, :3, 3], self.hands.rays(cameras), radius=0.12)
        return assemble(trunk, gait.feet, self.hands, lagged(room, 0.4))

    def _trunk(self, twist: np.ndarray) -> Trunk:
        height, setback, lean, _ = self.postures.T
        pelvis = self.first_pelvis + self._ahead(self.scale * (self.start.setback - setback), 0)
        pelvis += np.column_stack([self.travel, self.scale * (height - self.start.height)])
        return Trunk.aimed(self.gaze, self.heading, lean, self.scale, self.mount, self.twist + twist).moved(
            pelvis
        )

    def _ahead(self, forward: np.ndarray | float, left: np.ndarray | float) -> Float[np.ndarray, "time 3"]:
        return np.matvec(about("Z", self.heading), np.stack(np.broadcast_arrays(forward, left, 0), -1))
