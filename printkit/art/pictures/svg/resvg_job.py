"""One call of resvg. Run as a script, it reads the call as JSON and writes the PNG."""

import contextlib
import json
import sys
from typing import Any

import resvg_py

_MOST_MEMORY = 2**31


def render(arguments: dict[str, Any]) -> bytes:
    return resvg_py.svg_to_bytes(**arguments)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    sys.stdout.buffer.write(render(json.load(sys.stdin)))
