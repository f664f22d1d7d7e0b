"""Clips and keys, and the motion that they bake into."""

from egocontrol.motion.timeline.arrangement import Arrangement
from egocontrol.motion.timeline.model import Clip, Drive, Key, Overlay, Preset, Recording, Route, Timeline

__all__ = ["Arrangement", "Clip", "Drive", "Key", "Overlay", "Preset", "Recording", "Route", "Timeline"]
