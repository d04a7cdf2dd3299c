"""Print-ready hex tiles and cards for board games.

Only the names in `__all__` are public. The packages below this one may change in any release.
"""

from printkit.model.problems import InputError

__all__ = ["InputError"]
