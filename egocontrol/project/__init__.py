"""The studio's work, and the file that holds it. Nothing here imports torch."""

from egocontrol.project.archive import ENDING, is_project, read_arrangement, read_project, write_project
from egocontrol.project.model import ContextChoice, Project, Recorded, Settings, Take

__all__ = [
    "ENDING",
    "ContextChoice",
    "Project",
    "Recorded",
    "Settings",
    "Take",
    "is_project",
    "read_arrangement",
    "read_project",
    "write_project",
]
