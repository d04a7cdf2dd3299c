"""What the project's screen shows of one part: its title, its count, pictures and problems.

The parts are planned one at a time, as a build would plan them.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from printkit.art.piece import Piece
from printkit.build.plan.kinds import Printable
from printkit.build.plan.kinds.booklets import PrintableBooklet
from printkit.documents.schema import Fields
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.editor.project.drafts import DRAFT, faults_of_part, job_of_part, title_of_part
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.access import Access
from printkit.model.lengths import size_as_typed
from printkit.model.names import fold
from printkit.model.problems import Log
from printkit.sheets.sheet import Sheet

_SMALL = 40  # mm. Pieces under this are shown in rows, and larger ones as a fan.
_IN_ROWS, _IN_A_FAN = 8, 3
# The pixels along a picture's longer side, for a sharp screen.
_ALONE, _FANNED, _ROWED = 460, 280, 120


def summary(workspace: Workspace, request: PageRequest) -> Plain:
    """It is worked out again only once a file that the part is read with has changed.

    The type is Summary in static/project/parts.js.
    """
    given = request.read(**DRAFT)
    document, access = given["document"], workspace.access
    if not isinstance(document.value, dict):
        raise Declined("This is not a project.")
    # No part is drawn again for each letter of the project's name.
    keys = {k: v for k, v in document.value.items() if fold(k) not in ("name", "credit")}
    nameless = copy(given)
    nameless["document"] = replace(document, value=keys)
    key = given["name"], repr([each.plain() for each in (nameless["document"], *given["others"])])
    drawn = workspace.recall_reading(key, partial(_summary, workspace, nameless), access)
    titled = "title", given["name"], repr(document.plain())
    title = workspace.recall_reading(titled, partial(title_of_part, workspace, given), access)
    return drawn | {"title": title} if title else drawn


def _summary(workspace: Workspace, given: Fields, access: Access) -> Plain:
    log = Log()
    answer: Plain = {}
    with DRAWING, log.carrying_on():
        job = job_of_part(workspace, given, access, log)
        if job and job.part:
            printable = job.part.printable
            pictures = _pictures(_pieces(printable, job.sheets))
            answer = {"count": printable.in_words(job.sheets).count, **pictures}
            if sized := printable if isinstance(printable, PrintableBooklet) else printable.deck:
                answer["size"] = size_as_typed(sized.size)
    # With no copies of its one part, the draft has nothing to print, but the real project may have.
    if [(p.code, p.place.key_path) for p in log.problems] == [("nothing-to-print", ("parts",))]:
        return {"count": "Left out", "problems": []}
    # Notes are for the part's own tab, and would hide what is wrong here.
    faults = (each for each in faults_of_part(workspace, given, log) if each["level"] != "note")
    return answer | {"problems": sorted(faults, key=lambda each: each["level"] != "error")}


def _pieces(printable: Printable, sheets: Sequence[Sheet]) -> list[Piece]:
    """Those that the cover would show, or else its first page. A board hides its tokens."""
    pieces = printable.showpieces(sheets) or [each for sheet in sheets[:1] for each in sheet.fronts]
    return [each for each in pieces if each.is_board] or pieces


def _pictures(pieces: Sequence[Piece]) -> Plain:
    if not pieces:
        return {}
    is_small = max(map(_length, pieces)) < _SMALL and len(pieces) > 1
    shown = _spread_over(pieces, _IN_ROWS if is_small else _IN_A_FAN)
    pixels = _ROWED if is_small else _FANNED if len(shown) > 1 else _ALONE
    pngs = piece_pngs(shown, pixels / max(map(_length, shown)))
    return {"spread": "rows" if is_small else "fan", "pictures": list(map(data_address, pngs))}


def _length(piece: Piece) -> float:
    return max(piece.size)


def _spread_over(pieces: Sequence[Piece], most: int) -> list[Piece]:
    """Neighbours are often alike, so those shown are taken from all through."""
    count = min(most, len(pieces))
    return [pieces[n * len(pieces) // count] for n in range(count)]


ROUTES: Routes = {"POST /project/part": summary}
