import numpy as np
import pytest
from motions import dance
from smplx_model import write_smplx_model

from egocontrol.body.export import export_motion


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Writes text, bytes, an array or a dict of arrays, under a name that says nothing of the format."""

    def write(content):
        path = tmp_path_factory.mktemp("saved") / "take"
        with path.open("wb") as file:
            if isinstance(content, dict):
                np.savez(file, **content)
            elif isinstance(content, np.ndarray):
                np.save(file, content)
            else:
                file.write(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    def write(ending, motion=None, **options):
        path = tmp_path_factory.mktemp("exported") / f"take{ending}"
        export_motion(motion or dance(), path, **options)
        return path

    return write


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    return write_smplx_model(tmp_path_factory.mktemp("models"))
