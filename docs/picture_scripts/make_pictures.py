"""Redraws the manual's pictures from real output. Run it with: make pictures"""

import contextlib
import sys
import tempfile
from functools import partial

import cutters
import first_screen
import gallery
import printed
import screenshots
import sides

JOBS = {
    "sheets": printed.sheets,
    "cards": printed.cards,
    "tiles": printed.tiles,
    "maps": printed.maps,
    "board": printed.board,
    "cover": printed.cover,
    "generated": printed.generated,
    "backs": printed.backs,
    "booklets": printed.booklets,
    "box": printed.box,
    "online": printed.online,
    "auto": printed.auto,
    "counters": printed.counters,
    "tutorial": printed.tutorial,
    "cookbook": printed.cookbook,
    "own-game": printed.own_game,
    "formats": printed.formats,
    "cutters": cutters.draw,
    "gallery": gallery.draw,
    "sides": sides.draw,
    # The screenshots show these, so they come first.
    "first-screen": first_screen.draw,
    **{f"editor-{tab.stem}": partial(screenshots.take, tab) for tab in screenshots.SCRIPTS},
}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in JOBS]:
        sys.exit(f"There is no {unknown[0]}. Choose from: {' '.join(JOBS)}")
    for name in names or JOBS:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            JOBS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
