"""The editor's files keep their types, whatever Windows' registry has told Python."""

import mimetypes
from pathlib import Path

from printkit.editor.server import create_app
from support.running import ROOT

TYPES = {
    ".webp": "image/webp",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".ttf": "font/ttf",
    ".txt": "text/plain",
}


def test_every_file_has_its_own_type_and_pythons_table_is_left_alone(monkeypatch):
    mimetypes.guess_type("loads the table.txt")
    for suffix in TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "application/x-wrong")
    client = create_app(Path.cwd()).test_client()
    static = ROOT / "printkit/editor/static"
    files = {f"/static/{each.relative_to(static).as_posix()}": each for each in static.rglob("*.*")}
    files |= {f"/api/font/{each.name}": each for each in (ROOT / "fonts").iterdir()}
    for address, file in (files | {"/": static / "index.html"}).items():
        with client.get(address) as answer:
            assert (answer.mimetype, answer.data) == (TYPES[file.suffix], file.read_bytes())
    assert {mimetypes.guess_type(f"a{suffix}")[0] for suffix in TYPES} == {"application/x-wrong"}
