"""Motion files in and out, a module a format."""

from egocontrol.motion.formats.imported import Imported
from egocontrol.motion.formats.overrides import Overrides
from egocontrol.motion.formats.reading import read_motion
from egocontrol.motion.formats.report import Fact, Report
from egocontrol.motion.formats.smplx_shape import MEAN_SHAPE, Shape
from egocontrol.motion.formats.writing import format_for, write_motion

__all__ = [
    "MEAN_SHAPE",
    "Fact",
    "Imported",
    "Overrides",
    "Report",
    "Shape",
    "format_for",
    "read_motion",
    "write_motion",
]
