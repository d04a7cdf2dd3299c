"""The kind of move that lets a search take short cuts."""

from printkit.model.games import Mode


def is_plain(mode: Mode) -> bool:
    """Whether every step is a whole move, and can be taken back."""
    dearest = max((cost for _, cost in mode.costs), default=1)
    affordable = mode.crossings != 0 and (mode.steps is None or dearest <= mode.steps)
    return mode.enter == mode.stop == mode.start and affordable
