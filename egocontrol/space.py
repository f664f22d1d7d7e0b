"""The files of a Hugging Face Space."""

import shutil
from importlib.metadata import version
from pathlib import Path

from egocontrol.errors import InputError

FOLDERS = ("app", "assets", "egocontrol")

_CHECKOUT = Path(__file__).parent.parent
# Only what is named goes, so nothing else that lies in a checkout, such as an SMPL-X model, is published.
_FILES = (
    "app.py",
    "requirements.txt",
    "packages.txt",
    "LICENSE",
    "egocontrol/**/*.py",
    "app/*.py",
    "app/*.egoproj",
    "app/routes/*.py",
    "app/editor/bundle/**/*",
    "assets/__init__.py",
    "assets/CREDITS.md",
    "assets/body/body.npz",
    "assets/examples/*",
    "assets/motions/*",
    "assets/weights/**/*.json",
    "assets/weights/**/*.safetensors",
)
_README = """---
title: EgoControl Studio
emoji: 👓
short_description: Move a body, and see what its eyes would see
license: apache-2.0
sdk: gradio
sdk_version: "{gradio}"
python_version: "3.14"
app_file: app.py
preload_from_hub:
  - facebook/dinov2-small config.json,model.safetensors
---

# EgoControl Studio

First-person video, continued under the control of a full-body motion: an independent implementation of
the EgoControl paper. [assets/CREDITS.md](assets/CREDITS.md) names the sources of the bundled files.
"""


def assemble(folder: Path) -> None:
    """Fill `folder` with all that `python app.py` needs, and the README that configures the Space."""
    if not (_CHECKOUT / "app.py").is_file():
        raise InputError("a Space is made from a checkout, and this is an installed wheel; clone the project")
    for file in (file for pattern in _FILES for file in _CHECKOUT.glob(pattern) if file.is_file()):
        copy = folder / file.relative_to(_CHECKOUT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    (folder / "README.md").write_text(_README.format(gradio=version("gradio")), "utf-8")
