import pytest

from convlib.sources import Choices, read_cases


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a source file, and gives its cases and what was unusable."""

    def read(content, name="source.txt", **choices):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_cases([path], Choices(**choices))

    return read
