"""A followed spreadsheet that has stopped making cards: how it last did, and what it has lost."""

from contextlib import suppress
from pathlib import Path

from printkit.documents.paths import locate
from printkit.documents.text_files import read_bytes
from printkit.editor.cards.drafts import DeckDraft, read_deck_draft
from printkit.editor.workspace import Recent, Workspace
from printkit.formats.plain import Plain
from printkit.model.problems import Failure

# Each spreadsheet as it was when it last made a deck. The page may be reloaded meanwhile.
_LAST_GOOD: Recent[bytes] = Recent(4)


def last_good(workspace: Workspace, draft: DeckDraft) -> DeckDraft | None:
    """The deck with its spreadsheet as it was, if that makes cards and the present one doesn't."""
    if not draft.follows:
        return None
    path = locate(draft.keys["cards"].strip(), draft.path.parent, workspace.access)
    if not _is_whole(draft):
        return _with_content(workspace, draft, path, _LAST_GOOD.get(path))
    with suppress(Failure):  # it has just been moved
        data = read_bytes(path, workspace.access)
        # It may have been broken in the moment since the deck was read.
        if data != _LAST_GOOD.get(path) and _with_content(workspace, draft, path, data):
            _LAST_GOOD.put(path, data)
    return None


def _with_content(
    workspace: Workspace, draft: DeckDraft, path: Path, data: bytes | None
) -> DeckDraft | None:
    """The deck with that in its spreadsheet, if it then makes cards."""
    if data is None:
        return None
    earlier = workspace.with_unsaved({path: data})
    other = read_deck_draft(earlier, draft.keys, draft.path, draft.of_project)
    return other if _is_whole(other) else None


def _is_whole(draft: DeckDraft) -> bool:
    return draft.deck is not None and not _lacking(draft)


def _lacking(draft: DeckDraft) -> list[str]:
    """The columns that the deck or its template can't do without, and that aren't there."""
    errors = (p for p in draft.problems if p.code == "missing-column" and p.level == "error")
    return list(dict.fromkeys(name for each in errors for name in each.columns))


def lost_columns(draft: DeckDraft, old: DeckDraft | None) -> list[Plain]:
    """Each heading that may have been renamed, with its `choices`, and the `likely` one if any."""
    if not draft.follows or not (lacking := _lacking(draft)):
        return []
    now = _cells_by_heading(draft)
    if old is None:
        return [{"heading": each, "likely": "", "choices": list(now)} for each in lacking if now]
    before = _cells_by_heading(old)
    fresh = [each for each in now if not any(t.column_called(each) for t in old.details.tables)]
    gone = [each for each in before if not any(t.column_called(each) for t in draft.details.tables)]
    # A column is known by its cells, or else by its place among as many.
    in_place = dict(zip(before, now, strict=True)) if len(before) == len(now) else {}
    lost: list[Plain] = []
    for heading in gone if fresh else ():
        free = [each for each in fresh if all(each != other["likely"] for other in lost)]
        alike = [each for each in free if now[each] == before[heading]]
        placed = [each for each in alike or free if each == in_place.get(heading)]
        lost.append({"heading": heading, "likely": [*placed, *alike, ""][0], "choices": fresh})
    return lost


def _cells_by_heading(draft: DeckDraft) -> dict[str, list[str]]:
    tables = draft.details.tables
    return {table.name_for(key): table.texts(key) for table in tables for key in table.columns}
