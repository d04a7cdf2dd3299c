"""Opening whatever a user names: a file, a built-in or a share code.

Each kind's readers and its model are slow to load, and are imported where one turns up.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from printkit.documents.nodes import Node
from printkit.documents.opening import Reader, read_document, read_node
from printkit.documents.paths import BUILT_IN_SOURCES, built_in_or_path, locate
from printkit.documents.text_files import read_bytes, read_text
from printkit.documents.yaml_files import declared_kind, parse_yaml
from printkit.formats.answers import kept_in
from printkit.formats.booklet import MARKDOWN_SUFFIXES, PDF_SUFFIX
from printkit.formats.kinds import FILE_KINDS, SOURCE_KINDS
from printkit.model.access import Access
from printkit.model.cards import Deck
from printkit.model.frozen import frozen
from printkit.model.names import fold, is_text
from printkit.model.pasted_codes import code_in
from printkit.model.problems import Failure, Log, Mention, Place, unusable
from printkit.model.projects import PROJECT_FILE, Project
from printkit.tables.card_comments import cuts_a_sentence
from printkit.tables.file_types import refuse_media, starts_as_workbook
from printkit.tables.reading import AS_FOUND, Reading, is_spreadsheet

if TYPE_CHECKING:
    from printkit.model.booklets import Booklet, BoundPdf
    from printkit.model.maps import Map
    from printkit.model.tiles import TileSet
    from printkit.tables.table import Table

Content: TypeAlias = "Project | TileSet | Deck | Map | Booklet | BoundPdf"


@frozen
class Source:
    path: Path
    content: Content
    copy_of: Path | None = None  # a source whose earlier outputs count as this one's too
    called: str = ""  # what its outputs are named after, if not its file

    @property
    def name(self) -> str:
        return self.called or self.path.stem


def read_source(
    name: str, access: Access, log: Log, reading: Reading = AS_FOUND, named_at: Place | None = None
) -> Source:
    """What a share code, a built-in's name or a path stands for.

    A path that is `named_at` a place in a file starts from that file's folder.
    """
    if code := _code(name, access):
        from printkit.formats.map.share_codes import code_name, read_code

        return Source(code_name(code), read_code(code, access, log))
    path = _find(name, access, log, named_at)
    source = read_file(path, access, log, reading)
    if fold(name) in BUILT_IN_SOURCES:
        source = replace(source, called=fold(name))
    _check_title(source.content, source.path)
    if reading.size or reading.shape:
        _note_idle_size(reading, source, log)
    return source


def read_file(path: Path, access: Access, log: Log, reading: Reading = AS_FOUND) -> Source:
    if path.is_dir() and access.finds(project := locate(PROJECT_FILE, path, access)):
        return replace(read_file(project, access, log, reading), called=path.resolve().name)
    if path.is_dir() and not is_spreadsheet(path) and access.allows(path):
        from printkit.formats.deck.picture_folders import deck_of_folder

        deck = deck_of_folder(path, reading, access, log)
        return Source(path, deck, called=deck.name)
    if reading.language and is_booklet(path):
        translation = _translation_of(path, reading.language, access, log)
        source = read_file(translation, access, log, replace(reading, language=""))
        return replace(source, called=path.stem)
    with log.stage():
        if path.suffix.lower() in MARKDOWN_SUFFIXES:
            from printkit.formats.booklet.markdown import read_booklet

            return Source(path, read_booklet(path, reading, access, log))
        if path.suffix.lower() == PDF_SUFFIX:
            from printkit.formats.booklet.pdfs import read_pdf

            return Source(path, read_pdf(path, access))
        return source_of(read_contents(path, reading, access, log), path, access, log, reading)


def is_booklet(path: Path) -> bool:
    """Whether it is rules or an aid, in Markdown or as a PDF."""
    return path.suffix.lower() in (*MARKDOWN_SUFFIXES, PDF_SUFFIX)


def _translation_of(path: Path, language: str, access: Access, log: Log) -> Path:
    """The file such as rules_de.md beside rules.md, or else that one itself."""
    names = [f"{path.stem}{sign}{language}{path.suffix}" for sign in "_-."]
    found = next(filter(access.finds, (locate(name, path.parent, access) for name in names)), None)
    if found:
        log.note("language", f"The words in {language} come from {found.name}.", Place(str(path)))
    return found or path


def source_of(
    found: Node | Table | list[Table], path: Path, access: Access, log: Log, reading: Reading
) -> Source:
    """The source for what `read_contents` gives."""
    access = access.with_encoding(reading.encoding)
    readers: dict[str, Reader[Content]] = {
        name: partial(kind.read, reading=reading) for name, kind in SOURCE_KINDS.items()
    }
    with log.stage():
        if isinstance(found, Node):
            with kept_in(path, access, log):
                return Source(path, read_node(found, path, readers, access, log))
        if isinstance(found, list):
            from printkit.formats.deck import bare_deck

            return Source(path, bare_deck(found, path, reading, access, log))
        from printkit.formats.board.spreadsheets import board_of_table
        from printkit.formats.tiles.reading import tile_set_of_table
        from printkit.tables.column_synonyms import holds_a_board

        if holds_a_board(found) and not reading.kind:
            return Source(path, board_of_table(found, path, access, log, reading))
        return Source(path, tile_set_of_table(found, path, access, log))


def open_map(name: str, access: Access, log: Log) -> Map:
    from printkit.model.maps import Map

    if code := _code(name, access):
        from printkit.formats.map.share_codes import read_code

        return read_code(code, access, log)
    path = _find(name, access, log)
    if is_spreadsheet(path) or path.suffix.lower() == PDF_SUFFIX:
        laid = read_file(path, access, log).content
    else:
        readers = {kind: FILE_KINDS[kind].read for kind in ("map", "board")}
        laid = read_document(path, readers, access, log)
    if not isinstance(laid, Map):
        remedy = "A spreadsheet is a board if it has the columns hex and terrain."
        raise unusable("wrong-kind", "This is not a map or a board.", remedy, Place(str(path)))
    _check_title(laid, path)
    return laid


def kind_of(path: Path, access: Access) -> str | None:
    """What the file would be read as, even if it has errors. None if it doesn't tell."""
    from printkit.formats.bare_files import is_plainly_cards, kind_of_spreadsheet

    # The words that tell are ASCII, so the editor can list a file before it asks for its encoding.
    access = access.with_encoding(access.encoding or "latin-1")
    try:
        if _text_mapper_text(path, access):
            return "board"
        if is_spreadsheet(path):
            return kind_of_spreadsheet(path, access)
        text = read_text(path, access)
        return declared_kind(text) or (
            "cards" if is_plainly_cards(_parse(text, path, Log())) else None
        )
    except Failure:
        return "cards" if is_spreadsheet(path) else None


def _parse(text: str, path: Path, log: Log) -> Node:
    """A file of printkit's own may be YAML, whatever it is called."""
    if path.suffix.lower() == ".json":
        from printkit.documents.json_files import NotJson, parse_json

        try:
            return parse_json(text, path, log)
        except NotJson:
            if not declared_kind(text):
                raise
    return parse_yaml(text, path, log, cuts_a_sentence)


def read_contents(
    path: Path, reading: Reading, access: Access, log: Log
) -> Node | Table | list[Table]:
    """The keys of a file of printkit's own, a bare table of tiles, or bare tables of cards."""
    access = access.with_encoding(reading.encoding)
    if not reading.kind and (text := _text_mapper_text(path, access)):
        from printkit.formats.board.text_mapper import board_keys

        return board_keys(text, path, log)
    node = None if is_spreadsheet(path) else _parse(read_text(path, access), path, log)
    if (
        node
        and isinstance(node.value, dict)
        and isinstance(node.value.get("kind", node).value, str)
    ):
        return node
    from printkit.formats.bare_files import is_list_of_cards, read_spreadsheet
    from printkit.tables.json_lists import tables_in

    if node is None:
        return read_spreadsheet(path, reading, access, log)
    is_cards = reading.kind == "cards" or (not reading.kind and is_list_of_cards(node))
    return tables_in(node, reading, log) if is_cards else node


def _text_mapper_text(path: Path, access: Access) -> str | None:
    """The file's text, if it is a board as Text Mapper saves one."""
    if path.suffix.lower() != ".txt" or starts_as_workbook(read_bytes(path, access)):
        return None
    from printkit.formats.board.text_mapper import is_text_mapper

    text = read_text(path, access)
    return text if is_text_mapper(text) else None


def _code(name: str, access: Access) -> str | None:
    return None if access.finds(Path(name)) else code_in(name)


def _note_idle_size(reading: Reading, source: Source, log: Log) -> None:
    if source.content.kind not in ("tiles", "map"):
        return
    for setting in (each for each in ("size", "shape") if getattr(reading, each)):
        fact = " is for cards and counters. The size of hexes is ", Mention("hex_size"), "."
        log.note("idle-option", (Mention(setting), *fact), Place(str(source.path)))


def _check_title(content: Content, path: Path) -> None:
    """A file with no name of its own lends its file name, whose bytes may not be text."""
    if not is_text(content.name):
        fault = "The file's name is not UTF-8, so it can't be printed as the title."
        raise unusable("bad-name", fault, "Rename the file.", Place(str(path)))


def _find(name: str, access: Access, log: Log, named_at: Place | None = None) -> Path:
    folder = Path(named_at.file or "").parent if named_at else Path()
    path = built_in_or_path(name, BUILT_IN_SOURCES, folder, named_at or Place(name), access, log)
    if path.suffix.lower() != PDF_SUFFIX:
        refuse_media(path, access)
    return path
