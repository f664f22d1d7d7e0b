"""What rigs call their joints."""

import re
from typing import NamedTuple

from egocontrol.motion.retarget.rig import Rig
from egocontrol.motion.skeleton import Segment

# The surest word comes first, and a joint is taken only once. So `Leg` is a shin beside `UpLeg` and a thigh
# beside `Shin`; `Shoulder` is an upper arm only if no `Arm` is; and `Foot` is a toe beside `Ankle`.
_WORDS = {
    "Hand": "wrist hand palm",
    "ForeArm": "forearm forearmbend lowerarm lowarm loarm armlower elbow radius",
    "UpperArm": "upperarm uparm armupper humerus shldrbend shldr arm shoulder",
    "Foot": "ankle foot",
    "Toe": "toebase toe toes ball foot",
    "LowerLeg": "lowerleg lowleg leglower calf shin knee tibia leg",
    "UpperLeg": "upperleg upleg legupper thigh thighbend femur leg hip",
}
_MIDDLE_WORDS = {
    Segment.Head: "head",
    Segment.Neck: "neck necklower lowerneck",
    Segment.Pelvis: "pelvis hips hip",
}
_SIDES = {"Left": ("left", "l", "lf"), "Right": ("right", "r", "rt")}
_FILLERS = {"joint", "jnt", "jt", "bone", "bn", "bind", "def", "skin", "j", "c", "m"}
_HELPERS = {"ik", "pole", "target", "ctrl", "mch", "end", "nub", "tip", "top", "twist", "roll", "tweak"}


class Name(NamedTuple):
    words: tuple[str, ...]

    @classmethod
    def parse(cls, name: str) -> "Name":
        words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", re.split(r"[:|]", name)[-1][-80:])
        return cls(tuple(word.lower() for word in words if word.lower() not in _FILLERS))

    @property
    def side(self) -> str | None:
        return next((side for side, marks in _SIDES.items() if set(marks) & set(self.words)), None)

    @property
    def endings(self) -> list[str]:
        """What is left once a prefix of any number of words, such as the character's name, is taken off."""
        if _HELPERS & set(self.words):
            return []
        return ["".join(self.words[start:]) for start in range(len(self.words))]


def map_by_name(rig: Rig) -> dict[Segment, int]:
    """The joints whose names say what they are. Of two with one name, the one nearer the root."""
    called: dict[str, list[int]] = {}
    for joint in sorted(range(len(rig.names)), key=lambda joint: len(rig.lineage(joint))):
        for ending in Name.parse(rig.names[joint]).endings:
            called.setdefault(ending, []).append(joint)
    found: dict[Segment, int] = {}

    def take(segment: Segment, spellings: list[str]) -> None:
        joints = (joint for spelling in spellings for joint in called.get(spelling, ()))
        if (joint := next((joint for joint in joints if joint not in found.values()), None)) is not None:
            found[segment] = joint

    for part, words in _WORDS.items():
        for side, marks in _SIDES.items():
            forms = [form for word in words.split() for mark in marks for form in (mark + word, word + mark)]
            take(Segment[side + part], forms)
    for segment, words in _MIDDLE_WORDS.items():
        take(segment, words.split())
    return found
