"""What passes between the page and a handler, with nothing of the web framework in it.

A handler is a function of a Workspace and a PageRequest. It returns the keys of a JSON answer or a
FileAnswer, or else raises Failure. One that its module lists in ROUTES reads the workspace as the
page shows it, unsaved documents and all. One that opens or writes files is in DISK_ROUTES.
"""

from collections.abc import Callable, Mapping
from dataclasses import field

from printkit.documents.nodes import node_of
from printkit.documents.schema import Fields, Key, Kind, read_value, record
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.frozen import frozen
from printkit.model.problems import BadValue, Failure, Log, Place, Problem, Words

# A document as the page holds it, left for the reader of its kind.
DOCUMENT = Kind(lambda node, _: node)
ANOTHER_NAME = "Choose another name."  # the remedy for most names that are declined


@frozen
class PageRequest:
    sent: object  # the JSON body, or else the query
    place: Place  # where a problem in what was sent is said to be
    address: Mapping[str, str] = field(default_factory=dict)  # the variable parts of the route
    body: bytes = b""  # the file that a PUT sends
    log: Log = field(default_factory=Log)

    def read(self, **keys: Key) -> Fields:
        """What was sent, checked against these keys just as a file would be."""
        try:
            node = node_of(self.sent, self.place)
        except BadValue as error:
            raise Declined(error.fault, error.remedy) from None
        with self.log.stage():
            fields: Fields = read_value(record("request", keys), node, self.log, "request")
        return fields


@frozen
class FileAnswer:
    data: bytes
    media_type: str
    lasting: bool = False  # its address changes whenever it does, so the browser may keep it
    download_name: str | None = None


Handler = Callable[[Workspace, PageRequest], Plain | FileAnswer]
Routes = dict[str, Handler]  # by method and address, such as "POST /save"


class Declined(Failure):
    """A failure of the request itself, with the HTTP status and further keys of its answer."""

    def __init__(
        self, fault: str, remedy: Words = "", status: int = 422, keys: Plain | None = None
    ) -> None:
        super().__init__([Problem("request", "error", fault, remedy, unusable=True)])
        self.status = status
        self.keys = keys or {}
