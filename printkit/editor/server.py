"""The editor's app, its guards, and the server that runs it. Only this module knows Flask."""

import io
import logging
import pkgutil
import re
import socket
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from flask import Flask, Response, jsonify, request, send_file, send_from_directory
from waitress.server import create_server
from werkzeug.exceptions import Forbidden, HTTPException, PreconditionFailed

from printkit import editor
from printkit.editor.problems import problems_json
from printkit.editor.requests import Declined, FileAnswer, Handler, PageRequest
from printkit.editor.workspace import Workspace
from printkit.model import limits
from printkit.model.bundled import FONTS
from printkit.model.problems import Failure, Log

_A_DAY = 86_400  # seconds
LARGEST_REQUEST = 10_000_000  # bytes, of anything but an upload
_PORTS = range(20_000, 30_000)
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_STATIC = Path(__file__).with_name("static")
# Python would ask Windows' registry, where any program can put a type that browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
    ".txt": "text/plain",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(folder: Path) -> Flask:
    workspace = Workspace(folder)
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    for table, serve in (("ROUTES", _serve_as_shown), ("DISK_ROUTES", _serve)):
        for route, handler in _routes(table):
            method, rule = route.split(maxsplit=1)
            view = partial(serve, handler, workspace)
            app.add_url_rule(f"/api{rule}", route, view, methods=[method])
    app.add_url_rule("/api/font/<name>", "font", _font)
    app.add_url_rule("/static/<path:name>", "static", partial(_own_file, _STATIC))
    app.add_url_rule("/", "page", partial(_own_file, _STATIC, "index.html"))
    app.before_request(_admit)
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, partial(_http_failure, workspace))
    return app


def _routes(table: str) -> Iterator[tuple[str, Handler]]:
    """The addresses under /api, with their handlers. Each module of this package lists its own."""
    for found in pkgutil.walk_packages(editor.__path__, f"{editor.__name__}."):
        yield from getattr(import_module(found.name), table, {}).items()


def _admit() -> None:
    """Any web page can send requests to this computer, and by its own name after a DNS trick."""
    host = request.headers.get("Host", "")
    own_origin = f"http://{host}"
    if not _LOOPBACK.fullmatch(host) or request.headers.get("Origin", own_origin) != own_origin:
        raise Forbidden("The editor answers only its own page.")
    from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if request.path.startswith("/api") and from_elsewhere:
        raise Forbidden("The editor answers only its own page.")


def _serve_as_shown(handler: Handler, workspace: Workspace, **address: object) -> Response:
    """The handler reads the page's unsaved documents in place of their files."""
    if key := request.headers.get("X-Drafts"):
        if (files := workspace.drafts.get(key)) is None:
            raise PreconditionFailed("The page has yet to send its unsaved documents.")
        workspace = workspace.with_unsaved(files)
    return _serve(handler, workspace, **address)


def _serve(handler: Handler, workspace: Workspace, **address: object) -> Response:
    body = b""
    if request.method == "PUT":
        request.max_content_length = limits.FILE_BYTES
        body = request.get_data()
    sent = request.get_json() if request.method == "POST" else request.args.to_dict()
    parts = {name: str(part) for name, part in address.items()}
    page_request = PageRequest(sent, workspace.unsaved, parts, body)
    try:
        answer = handler(workspace, page_request)
    except Failure as failure:
        return _failure_response(workspace, failure, page_request.log)
    return _file_response(answer) if isinstance(answer, FileAnswer) else jsonify(answer)


def _font(name: str) -> Response:
    return _own_file(FONTS, name, max_age=_A_DAY)


def _own_file(folder: Path, name: str, max_age: int | None = None) -> Response:
    media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
    return send_from_directory(folder, name, mimetype=media_type, max_age=max_age)


def _file_response(answer: FileAnswer) -> Response:
    if answer.download_name:
        file = io.BytesIO(answer.data)
        return send_file(
            file, answer.media_type, as_attachment=True, download_name=answer.download_name
        )
    response = Response(answer.data, mimetype=answer.media_type)
    if answer.lasting:
        response.headers["Cache-Control"] = f"private, max-age={_A_DAY}"
    return response


def _failure_response(workspace: Workspace, failure: Failure, log: Log) -> Response:
    log.add(*failure.problems)
    keys = failure.keys if isinstance(failure, Declined) else {}
    response = jsonify(problems=problems_json(workspace, log), **keys)
    response.status_code = failure.status if isinstance(failure, Declined) else 422
    return response


def _http_failure(workspace: Workspace, error: HTTPException) -> Response:
    declined = Declined(error.description or error.name, status=error.code or 500)
    return _failure_response(workspace, declined, Log())


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def listen(folder: Path, port: int) -> Any:
    """On loopback only. A port of 0 takes the folder's usual one, or else any that is free.

    A page that was left open so finds the editor again when that is restarted.
    """
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    if not port:
        with suppress(OSError):
            return listen(folder, _PORTS[zlib.crc32(bytes(folder.resolve())) % len(_PORTS)])
    # waitress would bind with SO_REUSEADDR, with which Windows takes a port that is in use.
    bound = socket.create_server(("127.0.0.1", port))
    return create_server(
        create_app(folder),
        sockets=[bound],
        threads=8,
        max_request_body_size=limits.FILE_BYTES + 1,
    )
