"""Labels that tell things apart."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path


def numbered(labels: Sequence[str]) -> list[str]:
    """Namesakes get their place in the list."""
    counts = Counter(labels)
    return [label if counts[label] == 1 else f"{label} ({number})" for number, label in enumerate(labels, 1)]


def labelled_models(models: Sequence[str]) -> dict[str, str]:
    """From a label to what is loaded. Visitors and figures show a folder's name, not its path."""
    return dict(zip(numbered([Path(model).name for model in models]), models, strict=True))
