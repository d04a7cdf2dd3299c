import pytest

from printkit.generate import balancing, search
from printkit.generate.rebalance import rebalancer


@pytest.fixture
def hasty(monkeypatch):
    """A tenth of the effort, for searches that would use all of it."""
    for module in (search, balancing, rebalancer):
        monkeypatch.setattr(module, "SECOND", module.SECOND // 10)
