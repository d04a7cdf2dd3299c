"""Edits to a board, as the page asks for them, measured in the file that is then saved."""

from pathlib import Path

import pytest

import printkit
from printkit.model.boards import Numbering
from support.running import write

TYPED = """\
# My own words.
kind: board
legend: {".": clear, W: woods, w: water, T: {terrain: town, points: 2}}  # mind the case
rows: |
  .  W  w  .
  .  .  T  .
  .  .  .  .
hexes:
  - {hex: 101, terrain: town, label: Radom}  # the capital
lines:
  - {road: [0103, 0403]}
players: [{name: Red, base: "0403"}]
"""
GAME = "kind: game\ntops: flat\nterrains: [clear, woods]\nsides: [road]\n"


def at(*numbers):
    return [Numbering().find(number) for number in numbers]


class Opened:
    def __init__(self, client, name):
        self.client, self.name = client, name
        self.file = client.post("/api/document", json={"name": name}).json
        self.keys = self.file["document"]

    def ask(self, route, **more):
        return self.client.post(route, json={"document": self.keys, "name": self.name, **more})

    def edit(self, action, **edit):
        self.keys = self.ask("/api/board/edit", edit={"action": action, **edit}).json["document"]

    def saved(self, name=None):
        name = name or self.name
        version = self.file["version"] if name == self.name else None
        answer = self.ask("/api/save", name=name, version=version, source=self.name)
        assert answer.status_code == 200, answer.json
        return Path("project", name).read_text()


def hexes_of(name):
    return set(printkit.load_map(f"project/{name}").tiles[0].tile.hexes)


def test_a_stroke_changes_only_its_own_signs(client):
    write("project/b.yaml", TYPED)
    board = Opened(client, "b.yaml")
    board.edit("paint", hexes=at("0101", "0302"), name="water")
    board.edit("paint", hexes=at("0402"), name="wasteland")
    assert board.saved() == (
        TYPED.replace(".  W  w", "w  W  w")
        .replace(".  .  T  .", ".  .  w  A")
        .replace("points: 2}}", "points: 2}, A: wasteland}")
        .replace("terrain: town, label", "label")
        .replace("capital\n", 'capital\n  - {hex: "0302", points: 2}\n')
    )


def test_lines_are_short_and_end_beside_a_hex_that_goes(client):
    write("project/b.yaml", TYPED)
    board = Opened(client, "b.yaml")
    board.edit("resize", size="12x3")
    board.edit("line", hexes=at("1101", "1102", "1103", "1203"), name="rail")
    board.edit("sides", sides=[{"at": [0, 0], "way": 1}, {"at": [0, 1], "way": 4}], name="wall")
    board.edit("erase", hexes=at("0403"))
    board.edit("line", hexes=at("0103", "0203"), name="road", rubs=True)
    text = board.saved()
    assert '  - {rail: ["1101", "1103", "1203"]}\n' in text
    assert "label: Radom, wall: [s]}" in text and text.count("wall") == 1
    assert "[{name: Red}]" in text
    roads = [each.at for each in hexes_of("b.yaml") if each.ways("road")]
    assert sorted(roads) == at("0203", "0303")


@pytest.mark.parametrize(
    "files",
    [
        {"b.csv": "hex,terrain,name,wall\n101,woods,Mill,s\n102,clear,,\n201,deep sea,,\n"},
        {"b.txt": '0001 forest "Mill"\n0101 desert\n0102 swamp\n0001-0102-0104 road\n'},
        {
            "b.yaml": "kind: board\nterrain: clear\nlegend: {W: woods}\nrows: r.csv\n",
            "r.csv": "W,,W\nW,W,-\n",
        },
    ],
)
def test_another_kind_of_file_becomes_the_same_board_and_is_never_rewritten(client, files):
    for name, text in files.items():
        write(f"project/{name}", text)
    name = next(iter(files))
    listed = client.get("/api/workspace").json["files"]
    assert {"name": name, "kind": "board"}.items() <= listed[0].items()
    board = Opened(client, name)
    assert not board.file["writable"]
    assert board.ask("/api/save", version=board.file["version"]).status_code >= 400
    board.saved("own.yaml")
    assert hexes_of("own.yaml") == hexes_of(name)
    assert Path("project", name).read_text() == files[name]


def test_a_board_with_faults_still_shows_and_marks_them(client):
    write("project/game.yaml", GAME)
    text = "kind: board\nrules: game.yaml\nlegend: {W: woods, w: water}\nrows: |\n  W w\n"
    write("project/b.yaml", text)
    verdict = Opened(client, "b.yaml").ask("/api/board/verdict").json
    assert [cell[2:] for cell in verdict["cells"]] == [["0101", "woods"], ["0201", "blank"]]
    assert [each["hexes"] for each in verdict["problems"]] == [[[1, 0]]]


def test_boards_follow_their_games_new_names_and_are_told_of_new_tops(client):
    write("project/game.yaml", GAME)
    text = "kind: board\nrules: game.yaml\nlegend: {W: woods, w: clear}\nrows: |\n  W w\n"
    text += "lines: [{road: [0101, 0201]}]  # east\n"
    write("project/b.yaml", text)
    game = Opened(client, "game.yaml")
    game.keys |= {"tops": "pointed", "terrains": ["clear", "pines"], "sides": ["lane"]}
    renames = [("terrains", "woods", "pines"), ("sides", "road", "lane")]
    renames = [dict(zip(("part", "old", "new"), each, strict=True)) for each in renames]
    answer = game.ask("/api/save", version=game.file["version"], renames=renames).json
    followed = text.replace("woods", "pines").replace("road", "lane")
    assert Path("project/b.yaml").read_text() == followed
    assert "Gets pointed tops" in answer["affected"][0]["changes"][-1]


def test_a_rename_reaches_rows_of_names_and_the_moves_and_a_taken_name_is_refused(client):
    rules = "{terrains: [clear, woods], sides: [road], moves: {walk: {costs: {woods: 2}}}}"
    write("project/b.yaml", f"kind: board\nrules: {rules}\nrows: |\n  woods clear\n")
    board = Opened(client, "b.yaml")
    for part, name, to in [("terrains", "woods", "Clear"), ("sides", "road", "label")]:
        edit = {"action": "rename", "part": part, "name": name, "to": to}
        assert "already" in board.ask("/api/board/edit", edit=edit).json["problems"][0]["message"]
    board.edit("rename", name="woods", to="mirk")
    text = board.saved()
    assert "  mirk clear\n" in text and "costs: {mirk: 2}" in text
    board.edit("declare", new_in="terrains", name="woods")
    assert board.ask("/api/board/verdict").json["legal"]
    board.edit("remove", name="mirk", to="clear")
    assert "mirk" not in str(board.keys) and board.ask("/api/board/verdict").json["legal"]


def test_a_board_with_no_rules_has_its_terrains_renamed_and_removed(client):
    write("project/b.yaml", TYPED)
    board = Opened(client, "b.yaml")
    board.edit("rename", name="town", to="burg")
    board.edit("remove", name="water", to="woods")
    assert "# mind the case" in board.saved()
    terrains = {each.at: each.terrain for each in hexes_of("b.yaml")}
    assert [terrains[each] for each in at("0101", "0302", "0301")] == ["burg", "burg", "woods"]


@pytest.mark.parametrize("name", ["road", "stream"])
def test_a_line_runs_off_the_board_and_is_rubbed_out_there(client, name):
    write("project/b.yaml", "kind: board\nsize: 1x2\nterrain: clear\n")
    board = Opened(client, "b.yaml")
    path = [[0, row] for row in (-1, 0, 1, 2)]
    board.edit("line", name=name, hexes=path, new_in="sides")
    board.saved()
    assert [len(each.ways(name)) for each in hexes_of("b.yaml")] == [2, 2]
    features = board.ask("/api/board/verdict").json["features"]
    assert [(each["runs"], each["lies"]) for each in features if each["name"] == name] == [(1, 0)]
    board.edit("line", name=name, hexes=path, rubs=True)
    assert not {"hexes", "lines"} & set(board.keys)
