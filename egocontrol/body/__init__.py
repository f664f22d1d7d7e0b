"""The wearer's body: a skinned mesh, and ways to show it."""

from egocontrol.body.mesh import Body, load_body
from egocontrol.body.outfit import Outfit

__all__ = ["Body", "Outfit", "load_body"]
