"""Which handler answers each address under /api."""

from collections.abc import Callable

from printkit.editor import cards, documents, games, generating, maps, printing, tiles
from printkit.editor.project import Project
from printkit.editor.requests import FileAnswer, PageRequest
from printkit.files.plain import Plain

Handler = Callable[[Project, PageRequest], Plain | FileAnswer]

ROUTES: dict[str, Handler] = {
    "GET /words": games.words,
    "GET /project": documents.listing,
    "GET /document": documents.open_document,
    "POST /save": documents.save_document,
    "POST /verdict": maps.verdict,
    "POST /berths": maps.where_it_connects,
    "POST /move": maps.move,
    "POST /code": maps.from_code,
    "POST /generate": generating.generated,
    "GET /set": tiles.tray,
    "GET /art": tiles.art,
    "POST /basis": tiles.basis,
    "POST /swatches": tiles.brushes,
    "POST /tile": tiles.preview,
    "GET /icon/<name>": tiles.icon,
    "GET /cards": cards.cards,
    "GET /print/form": printing.form,
    "POST /print": printing.build,
    "GET /print/<token>/pdf": printing.download,
    "GET /print/<token>/<any(page, thumbnail):size>/<int:page>": printing.picture,
}
