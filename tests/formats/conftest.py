import pytest


@pytest.fixture
def save(tmp_path):
    """Writes text or bytes under a name that says nothing of the format."""

    def write(content, name="take"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
