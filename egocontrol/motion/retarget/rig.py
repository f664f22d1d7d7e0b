"""An animated skeleton as animation tools have it: any joints, with any axes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import Matrix, Vectors


class Poses(NamedTuple):
    """Joints in the world. In glTF the axes may be scaled."""

    axes: Float[np.ndarray, "time joint 3 3"]
    positions: Float[np.ndarray, "time joint 3"]


@dataclass(frozen=True, eq=False)
class Rig:
    names: Sequence[str]
    """Empty for a point that only marks the end of a bone."""
    parents: Sequence[int]
    """Parents come before their children. A root has -1."""
    frames: int
    local: Callable[[int, np.ndarray], tuple[Matrix, Vectors]]
    """A joint's axes and position in its parent's, at some frames."""
    rests: tuple[Poses, ...]
    """Poses that the rig may have been built in, the likeliest first."""

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.parents]
        for joint, parent in enumerate(self.parents):
            if parent >= 0:
                children[parent].append(joint)
        return children

    def lineage(self, joint: int) -> list[int]:
        """From the root to this joint."""
        line = [joint]
        while self.parents[line[-1]] >= 0:
            line.append(self.parents[line[-1]])
        return line[::-1]

    def subtree(self, joint: int) -> list[int]:
        """This joint and all below it, the nearest first."""
        joints = [joint]
        for each in joints:
            joints.extend(self.children[each])
        return joints

    def poses(self, frames: np.ndarray, joints: Sequence[int] | None = None) -> Poses:
        """All joints, or only some: a rig's fingers outnumber the rest."""
        joints = range(len(self.parents)) if joints is None else joints
        needed = sorted({ancestor for joint in set(joints) for ancestor in self.lineage(joint)})
        return chain(
            self.parents, ((joint, *self.local(joint, frames)) for joint in needed), joints, len(frames)
        )


def chain(
    parents: Sequence[int], locals_: Iterable[tuple[int, Matrix, Vectors]], joints: Sequence[int], frames: int
) -> Poses:
    """Forward kinematics, from each joint's number, axes and position in its parent's."""
    world: dict[int, tuple[Matrix, Vectors]] = {}
    for joint, axes, position in locals_:
        if parents[joint] >= 0:
            parent_axes, parent_position = world[parents[joint]]
            axes, position = parent_axes @ axes, parent_position + np.matvec(parent_axes, position)
        world[joint] = axes, position
    poses = Poses(np.empty((len(joints), frames, 3, 3)), np.empty((len(joints), frames, 3)))
    for column, joint in enumerate(joints):
        poses.axes[column], poses.positions[column] = world[joint]
    return Poses(poses.axes.swapaxes(0, 1), poses.positions.swapaxes(0, 1))
