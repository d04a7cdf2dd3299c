"""How much of a build may go on at once."""

import os

_MOST = 8  # each core that works needs memory of its own, and more than this gain little


def cores() -> int:
    """The number of cores to use, of those that this process may."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST)
