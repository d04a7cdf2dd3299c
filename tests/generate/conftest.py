import pytest

from printkit.generate import rebalance, search


@pytest.fixture
def hasty(monkeypatch):
    """A tenth of the effort, for searches that would use all of it."""
    for module in (search, rebalance):
        monkeypatch.setattr(module, "SECOND", module.SECOND // 10)
