"""The board's file that `init` makes of a spreadsheet or a Text Mapper file."""

from pathlib import Path

from printkit.documents.edit.data import retyped
from printkit.documents.edit.writing import new_yaml
from printkit.documents.paths import reference
from printkit.documents.text_files import read_text
from printkit.documents.values import FORMAT
from printkit.documents.yaml_files import declared_kind
from printkit.formats.board.converting import keys_of_own_file
from printkit.formats.board.keys import keep_numbers_as_text
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.plain import repointed
from printkit.formats.sources import read_file
from printkit.model.access import Access
from printkit.model.maps import Map
from printkit.model.names import as_argument
from printkit.model.problems import Log, Place, unusable
from printkit.tables.reading import Reading, is_spreadsheet

BOARD_FILE = "board.yaml"


def starter_board(path: Path, folder: Path, reading: Reading, access: Access, log: Log) -> str:
    """The text of a file in `folder` that holds the whole board, so that it can be painted on."""
    if not is_spreadsheet(path) and declared_kind(read_text(path, access)):
        remedy = f"Edit it as it is, or print it with: printkit build {as_argument(path)}"
        raise unusable("wrong-kind", "This is a board's file already.", remedy, Place(str(path)))
    laid = read_file(path, access, log, reading).content
    assert isinstance(laid, Map)
    pictures = PictureFinder(access, path.parent)
    keys = repointed(
        keys_of_own_file(path, laid, access, None, reading),
        Place(str(path)),
        lambda asset: reference(pictures.file_of(asset), folder),
        lambda asset: bool(pictures.matches(asset)),
    )
    keys = retyped({"kind": "board", "format": FORMAT} | keys)
    keep_numbers_as_text(keys)
    return new_yaml(keys)
