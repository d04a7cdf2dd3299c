"""The deck file and templates that print a bare table as it prints alone, to be edited."""

from collections.abc import Sequence
from pathlib import Path

from printkit.files.decks import bare_setup
from printkit.files.decks.casting import Cast
from printkit.files.decks.keys import USUAL_SIZE
from printkit.files.reading import AS_FOUND
from printkit.files.spreadsheets.tables import Table
from printkit.files.templates import BUILT_IN_TEMPLATES
from printkit.files.values import FORMAT
from printkit.files.yaml_text import scalar
from printkit.model.access import Access
from printkit.model.problems import Log

DECK_FILE, TEMPLATE_FILE = "deck.yaml", "template.yaml"


def starter_deck(
    tables: Sequence[Table], path: Path, seen_as: str, access: Access, log: Log
) -> dict[str, str]:
    """Each file's text by its name. `seen_as` is the path to the table from their folder."""
    setup, casts = bare_setup(tables, path, AS_FOUND, access, log)
    lines = [
        "kind: cards",
        f"format: {FORMAT}",
        f"name: {scalar(path.stem)}",
        "size: poker  # or bridge, tarot, mini american, 60x90mm, ...",
        f"template: {TEMPLATE_FILE}",
        f"cards: {scalar(seen_as)}",
        "markup: rich",
        *_columns(casts),
    ]
    templates = {TEMPLATE_FILE: BUILT_IN_TEMPLATES["basic"].read_text("utf-8")}
    if setup.is_auto:
        names = [TEMPLATE_FILE, *(f"template-{n + 1}.yaml" for n in range(1, len(casts)))]
        templates = {n: cast.template(USUAL_SIZE) for n, cast in zip(names, casts, strict=True)}
        if any(art.missing for cast in casts for art in cast.art.values()):
            lines.append("missing_pictures: blank  # once all the art is there, delete this")
        if len(casts) > 1:
            lines += ["by:", "  sheet:"]
            lines += (
                f"    {scalar(table.name)}: {{template: {name}}}"
                for table, name in zip(tables[1:], names[1:], strict=True)
            )
    return {DECK_FILE: "\n".join([*lines, "# back: back.png", ""])} | templates


def _columns(casts: Sequence[Cast]) -> list[str]:
    """The roles that a template doesn't show, so that they needn't be guessed again."""
    chosen = {
        role: keys
        for role in ("name", "count", "back")
        if (keys := [_heading(cast, key) for cast in casts if (key := cast.column(role))])
        and {key.lower() for key in keys} != {role}
    }
    roles = ", ".join(f"{role}: {_listed(headings)}" for role, headings in chosen.items())
    kept = {key for cast in casts for key in cast.roles}
    hidden = [_heading(cast, key) for cast in casts for key in cast.left_out if key not in kept]
    return [f"columns: {{{roles}}}"] * bool(roles) + [f"hide: {_listed(hidden)}"] * bool(hidden)


def _heading(cast: Cast, key: str) -> str:
    """As typed, unless that would mean another column, as the second of two alike would."""
    heading = cast.table.heading(key)
    return heading if cast.table.column_called(heading) == key else key


def _listed(headings: Sequence[str]) -> str:
    scalars = [scalar(each) for each in dict.fromkeys(headings)]
    return scalars[0] if len(scalars) == 1 else f"[{', '.join(scalars)}]"
