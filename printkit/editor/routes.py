"""Which handler answers each address under /api. A module of this package lists its own."""

import pkgutil
from importlib import import_module

from printkit import editor
from printkit.editor.requests import Routes


def all_routes() -> Routes:
    routes: Routes = {}
    for found in pkgutil.walk_packages(editor.__path__, f"{editor.__name__}."):
        own: Routes = getattr(import_module(found.name), "ROUTES", {})
        assert routes.keys().isdisjoint(own), f"{found.name} repeats a route"
        routes |= own
    return routes
