"""Print-ready hex tiles and cards for board games, and checks of the maps laid with them.

Only the names in `__all__` are public. The packages below this one may change in any release.
"""

from typing import TYPE_CHECKING

from printkit.model.problems import InputError

if TYPE_CHECKING:
    from printkit.api import check_map, find_path, load_map

__all__ = ["InputError", "check_map", "find_path", "load_map"]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that `printkit --help` doesn't wait for the rules."""
    if name not in __all__:
        raise AttributeError(f"module 'printkit' has no attribute {name!r}")
    from printkit import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
