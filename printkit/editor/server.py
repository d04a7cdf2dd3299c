"""The editor's app, its guards, and the server that runs it."""

import logging
import mimetypes
import re
from pathlib import Path
from typing import Any

from flask import Flask, Response, g, jsonify, request
from waitress.server import create_server
from werkzeug.exceptions import Forbidden, HTTPException

from printkit.editor import cards, documents, maps, printing, tiles
from printkit.editor.asking import Refusal, problems_json
from printkit.editor.project import Project
from printkit.model.problems import Failure, Log

LARGEST_REQUEST = 2_000_000
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(folder: Path) -> Flask:
    # Windows' registry may call a script plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app, project = Flask(__name__), Project(folder)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    for module in (documents, maps, tiles, cards, printing):
        app.register_blueprint(module.routes, url_prefix="/api")
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.before_request(lambda: _admit(project))
    app.after_request(_with_headers)
    app.register_error_handler(
        Refusal, lambda no: (jsonify(problems=problems_json(), **no.keys), no.status)
    )
    app.register_error_handler(Failure, _as_refusal)
    app.register_error_handler(HTTPException, _as_problem)
    return app


def _admit(project: Project) -> None:
    """Any web page can send requests to this computer, and by its own name after a DNS trick."""
    g.project, g.log = project, Log()
    host, own = request.headers.get("Host", ""), f"http://{request.headers.get('Host')}"
    fetched = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    if not _LOOPBACK.fullmatch(host) or request.headers.get("Origin", own) != own:
        raise Forbidden("The editor answers only its own page.")
    if request.path.startswith("/api") and not fetched:
        raise Forbidden("The editor answers only its own page.")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _as_refusal(failure: Failure) -> tuple[Response, int]:
    g.log.add(*failure.problems)
    return jsonify(problems=problems_json()), 422


def _as_problem(error: HTTPException) -> tuple[Response, int]:
    g.log.unusable("request", error.description or error.name, "")
    return jsonify(problems=problems_json()), error.code or 500


def listen(folder: Path, port: int) -> Any:
    """On loopback only. A port of 0 takes any that is free."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
        create_app(folder),
        host="127.0.0.1",
        port=port,
        threads=8,
        max_request_body_size=LARGEST_REQUEST,
    )
