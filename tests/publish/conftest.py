import pytest

from jax_feedstock.channel.stores import Folder


@pytest.fixture
def store(tmp_path):
    return Folder(tmp_path / "dest")
