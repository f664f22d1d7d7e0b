"""Which lens a context has, where that need not be estimated."""

from egocontrol.examples import examples
from egocontrol.geometry.lens import Lens


def known_lens(choice: str, source: object) -> Lens | None:
    """The one chosen, or for auto, an example's own if `source` names one."""
    choice = choice.strip().lower()
    if choice == "auto" and isinstance(source, str) and source in examples():
        choice = examples()[source].lens or choice
    return None if choice == "auto" else Lens.parse(choice)
