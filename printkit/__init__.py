"""Print-ready hex tiles and cards for board games, and checks of the maps laid with them.

Only the names in `__all__` are public. The packages below this one may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from printkit.model.problems import InputError

if TYPE_CHECKING:
    from printkit.api.building import build_sheets
    from printkit.api.generating import generate_map, save_map
    from printkit.api.maps import check_map, find_path, load_map

__all__ = [
    "InputError",
    "build_sheets",
    "check_map",
    "find_path",
    "generate_map",
    "load_map",
    "save_map",
]
_MODULES = {"build_sheets": "building", "generate_map": "generating", "save_map": "generating"}

# A type checker that saw this would take any misspelt name for one of ours.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loaded on first use, so that `printkit --help` doesn't wait for the rules."""
        if name not in __all__:
            raise AttributeError(f"module 'printkit' has no attribute {name!r}")
        return getattr(import_module(f"printkit.api.{_MODULES.get(name, 'maps')}"), name)


def __dir__() -> list[str]:
    return __all__
