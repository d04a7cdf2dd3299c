"""Loose tokens on the map: where the one being held may go, and dealing them all anew."""

from dataclasses import replace

from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.files.paths import plain
from printkit.editor.map.placements import faults_caused, nearest_places
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.generate.request import new_seed
from printkit.generate.tokens import dealt
from printkit.model.hexes import Hex
from printkit.model.maps import Map, Token
from printkit.rules.board import Board
from printkit.rules.checks import problems
from printkit.rules.tokens import free_hexes

_MAP = Key(DOCUMENT, "The map.")


def where_it_may_lie(workspace: Workspace, request: PageRequest) -> Plain:
    """The hexes that would take the token being held, and what it would cause on the nearest."""
    given = request.read(
        document=Key(DOCUMENT, "The map, with a token from the tray as its last."),
        held=Key(values.COUNT, "The token's index."),
        is_new=Key(values.FLAG, "Whether it comes from the tray.", False),
        near=Key(values.HEX, "Where it is held."),
    )
    laid, index = workspace.map_of(given["document"], request.log), given["held"]
    if index >= len(laid.tokens):
        raise Declined("The map has no such token.")
    held = laid.tokens[index]
    rest = replace(laid, tokens=laid.tokens[:index] + laid.tokens[index + 1 :])
    before = list(problems(Board(rest)))
    bare = Board(replace(laid, tokens=()))
    places = free_hexes(bare, held.name)

    def faults(at: Hex) -> list[Plain]:
        after = _after_drop(rest, replace(held, at=at), None if given["is_new"] else held.at)
        return faults_caused(before, after, ())

    nearest = nearest_places(places, given["near"], bare)
    return {"places": places, "faults": {"{},{}".format(*at): faults(at) for at in nearest}}


def _after_drop(rest: Map, dropped: Token, origin: Hex | None) -> Map:
    """A token of the same property that lay there goes to the origin, or else back to the tray."""
    tokens = []
    for each in rest.tokens:
        if (each.at, each.name) != (dropped.at, dropped.name):
            tokens.append(each)
        elif origin:
            tokens.append(replace(each, at=origin))
    return replace(rest, tokens=(*tokens, dropped))


def shuffle(workspace: Workspace, request: PageRequest) -> Plain:
    laid = workspace.map_of(request.read(document=_MAP)["document"], request.log)
    shuffled = dealt(laid, new_seed())
    if not shuffled.tokens:
        raise Declined("No hex of the map takes a token.", "Lay more tiles first.")
    return {"tokens": plain(shuffled, workspace.folder)["tokens"]}


ROUTES: Routes = {
    "POST /tokens/places": where_it_may_lie,
    "POST /tokens/shuffle": shuffle,
}
