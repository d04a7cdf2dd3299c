"""Advice that is meant for someone who types files has other words on the page."""

import ast
import re
from pathlib import Path

import pytest

import printkit
from printkit.editor.cards.verdict import _OF_OWN_ROWS
from printkit.editor.phrases import PHRASES
from support.browser import expect
from support.running import run, write

PACKAGE = Path(printkit.__file__).parent
# Words that only make sense to someone who types files or commands.
SYNTAX = re.compile(
    r"""(?<![\w-])--[a-z]                          # a flag
    | \bprintkit\ (build|check|init|generate|calibrate)\b
    | \b[a-z]+_[a-z]+\b                            # a key such as has_bleed
    | \b[a-z]+:\ ?([\[{.]|true\b|false\b|auto\b|\d+\.$)   # a key and its value
    | \b(under|[Ww]rite|deck|set|game|box|check|with)\ [a-z]+:
    | \bunder\ (by|hide|optional|sheet|columns|connects|players|back)\b
    | ^(by|template|columns|hide):
    """,
    re.VERBOSE,
)
# What the page never shows: the other fronts, the text of new files, and lists of words.
NOT_SHOWN = [
    "cli/",
    "api/",
    "write/",
    "formats/starters.py",
    "formats/starter_parts.py",
    "formats/board/starter.py",
    "formats/deck/starter.py",
    "formats/game/starter.py",
    "formats/auto_layout/",
    "formats/printers.py",
    "formats/python_data.py",
    "editor/template/new_files.py",
    "model/icon_names.py",
    "model/look_names.py",
    "tables/heading_words.py",
    "build/folder/checksums.py",
    "sheets/calibration.py",
]
# Messages about text that is typed as text: a file too broken to open, or moves and checks.
OF_TEXT = ["documents/yaml_files.py", "formats/game/checks.py", "formats/game/moves.py"]
ALSO_OF_TEXT = {
    "If a key encoding: says so, change that. §",
    "Write each card on a line of its own, as in - {name: …, text: …}.",
    "give the check level: warning",
    "{Spell: {colour: navy}}",
    'Write each as {road: ["0102", "0402"]}.',
    "Write rows: | on a line of its own, and then each row on a line below it.",
    "{roll: {values: [2, 3, 3]}}",
    "{type: {Spell: {colour: navy}}}",
}


def sentences_in(file):
    """Its strings of several words, with § for each value, but for docstrings, help and Phrases."""
    tree, skipped = ast.parse(file.read_text("utf-8")), set()
    calls = [each for each in ast.walk(tree) if isinstance(each, ast.Call)]
    for call in calls:
        if ast.unparse(call.func) in ("Phrase", "Key", "ColumnKey", "Setting", "re.compile"):
            skipped.update(ast.walk(call))
    phrases = (call for call in calls if ast.unparse(call.func) == "Phrase")
    texts = {ast.unparse(call.args[1]) for call in phrases}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AugAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if ast.unparse(target) in texts:
                skipped.update(ast.walk(node))
        elif isinstance(node, ast.Expr):
            skipped.add(node.value)
        elif isinstance(node, ast.JoinedStr | ast.Constant) and node not in skipped:
            parts = getattr(node, "values", [node])
            skipped.update(parts)
            text = "".join(str(p.value) if isinstance(p, ast.Constant) else "§" for p in parts)
            if text.count(" ") >= 2:
                yield text


def test_no_message_has_file_syntax_or_a_flag_outside_a_phrase():
    names = (file.relative_to(PACKAGE).as_posix() for file in PACKAGE.rglob("*.py"))
    found = [
        f"{name}: {text}"
        for name in names
        if not name.startswith((*NOT_SHOWN, *OF_TEXT))
        for text in sentences_in(PACKAGE / name)
        if SYNTAX.search(text) and text not in ALSO_OF_TEXT
    ]
    assert not found, "\n".join(found)


def test_the_command_names_a_key_where_the_page_names_its_control(visit):
    hexes = "hexes: [{at: [0, 0], terrain: high}]"
    write("set.yaml", f"kind: tiles\ntiles: [{{name: Crag, count: 3, {hexes}}}]")
    laid = ", ".join(f"{{name: Crag, at: [{q}, 0]}}" for q in (0, 2, 1))
    write("map.yaml", f"kind: map\ntileset: set.yaml\nordered: true\ntiles: [{laid}]")
    said = run("check", "map.yaml")
    assert "or set ordered: false." in said.out + said.err
    page = visit("map", "Not legal")
    label = "Check the order in which tiles were laid"
    expect(page.get_by_text(f'or untick "{label}".')).to_be_visible()
    expect(page.get_by_label(label)).to_be_checked()


def test_the_page_has_words_for_just_the_phrases_that_there_are():
    made = {
        node.args[0].value
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Phrase"
    }
    assert made == PHRASES.keys() | _OF_OWN_ROWS.keys()


def test_a_bad_value_goes_by_its_label_on_the_page(client):
    write("project/look.yaml", "kind: template\nboxes: [{text: $name, font_size: big}]")
    write("project/deck.yaml", "kind: cards\ntemplate: look.yaml\ncards: [{name: Ox}]")
    (problem,) = client.post("/api/print", json={"name": "deck.yaml"}).json["problems"]
    assert problem["message"].startswith("Type size: ")
    assert "font_size: " in run("build", "project/deck.yaml").err


def test_the_page_offers_its_game_tab_in_place_of_a_command(client):
    write("project/set.yaml", "kind: tiles\ntiles: [{name: A, hexes: [{at: [0, 0], terrain: x}]}]")
    (problem,) = client.post("/api/print", json={"name": "set.yaml"}).json["problems"]
    assert problem["message"].endswith("start a game from this file in Game.")


def test_an_unknown_tile_comes_with_the_one_that_was_likely_meant(client):
    tile = "{name: Crag, hexes: [{at: [0, 0], terrain: high}]}"
    write("project/set.yaml", f"kind: tiles\ntiles: [{tile}]")
    laid = {"kind": "map", "tileset": "set.yaml", "tiles": [{"name": "Cragg", "at": [0, 0]}]}
    (problem,) = client.post("/api/verdict", json={"document": laid}).json["problems"]
    assert (problem["unknown"], problem["meant"]) == ("Cragg", "Crag")


@pytest.mark.parametrize("place", ["list", "one line"])
def test_a_cards_problem_is_marked_on_that_card(client, place):
    cards = '[{"name": "Wolf", "text": "a"}, {"name": "Owl", "text": "\u0e01"}]'
    write("project/cards.json", cards)
    own = [{"name": "Wolf", "text": "a"}, {"name": "Owl", "text": "\u0e01"}]
    document = {"kind": "cards", "cards": own if place == "list" else "cards.json"}
    draft = client.post("/api/cards/read", json={"document": document}).json["draft"]
    assert list(client.post("/api/cards/check", json={"draft": draft}).json["marks"]) == ["1"]
