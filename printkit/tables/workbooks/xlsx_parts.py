"""How the parts of an xlsx file name each other, and how they write text."""

import posixpath
import re
from typing import NamedTuple
from urllib.parse import unquote

from printkit.tables.workbooks.zipped import Archive

# Any UTF-16 unit may be written so, such as _x000D_ for a carriage return.
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


class Link(NamedTuple):
    kind: str  # such as "worksheet", in lower case
    part: str


def links_of(archive: Archive, part: str) -> dict[str, Link]:
    """The part's relationships, by id. The archive itself is the part with no name."""
    folder, name = posixpath.split(part)
    listed = posixpath.join(folder, "_rels", f"{name}.rels")
    links = {}
    for _, each in archive.elements(listed, "Relationship") if archive.has(listed) else ():
        if each.get("TargetMode") != "External":
            target = each.attrib["Target"].replace("\\", "/")
            proper = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
            # Some programs write a target from the top of the archive, with no slash before it.
            found = next(filter(archive.has, (proper, unquote(proper), target)), proper)
            links[each.attrib["Id"]] = Link(each.attrib["Type"].rpartition("/")[2].lower(), found)
    return links


def unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
