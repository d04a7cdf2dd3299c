"""Loose tokens and flat tops on the Map tab."""

from pathlib import Path

import yaml

from support.browser import expect, press, save, says, shown, spot
from support.running import run, write

GAME = """\
kind: game
tops: flat
terrains: {lava: {}, ice: {must_match: true}}
properties: {roll: {min: 2, max: 12}}
checks: [{apart: {roll: [6, 8]}}]
moves: {walk: {costs: {lava: 1/3}}}
"""
SET = """\
kind: tiles
rules: game.yaml
tokens: {roll: {values: [6, 8, 2], terrain: lava}}
tiles:
  - {name: Forge, count: 3, back: Thaw, hexes: [{at: [0, 0], terrain: lava}]}
  - {name: Thaw, count: 0, hexes: [{at: [0, 0], terrain: {ice: n, lava: rest}}]}
"""
MAP = """\
kind: map
tileset: set.yaml
tiles: [{name: Forge, at: [0, 0]}, {name: Forge, at: [1, 0]}, {name: Forge, at: [2, 0]}]
tokens:
  - {at: [0, 0], roll: 6}  # lucky
  - {at: [1, 0], roll: 2}
"""


def write_files(folder="."):
    for name, text in {"game": GAME, "set": SET, "map": MAP}.items():
        write(f"{folder}/{name}.yaml", text)


def on_flat(page, at, aside=0):
    """A flat-topped hex's centre on the screen, or a spot that share of a hex to its left."""
    x, y = (at[0] * 3**0.5 / 2 - aside), at[1] + at[0] / 2
    row = y / (3**0.5 / 2)
    return spot(page, (x - row / 2, row))


def carry(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)


def saved_tokens(page):
    save(page)
    tokens = yaml.safe_load(Path("map.yaml").read_text()).get("tokens", [])
    return {tuple(each["at"]): each["roll"] for each in tokens}


def test_tokens_are_laid_swapped_mended_carried_and_shuffled(visit):
    write_files()
    page = visit(verdict="Legal")
    page.get_by_label("Tray").get_by_role("button", name="roll 8").hover()
    page.mouse.down()
    page.mouse.move(*on_flat(page, (1, 0)), steps=3)
    expect(shown(page, ".status")).to_contain_text("It replaces roll 2. Error: Forge#2")
    expect(shown(page, ".map-place.connects")).to_have_count(2)
    page.mouse.move(*on_flat(page, (2, 0)))
    page.mouse.up()
    carry(page, on_flat(page, (2, 0)), on_flat(page, (1, 0)))
    page.mouse.up()
    says(page, "Not legal")
    expect(shown(page, ".map-meeting")).to_have_count(1)
    assert saved_tokens(page) == {(0, 0): 6, (1, 0): 8, (2, 0): 2}
    press(page, "Do that")
    says(page, "Legal")
    before = saved_tokens(page)
    carry(page, on_flat(page, (2, 0), 0.38), on_flat(page, (1, 1)))  # the tile, and not its token
    page.mouse.up()
    page.reload()
    assert saved_tokens(page) == {(0, 0): before[0, 0], (1, 0): 2, (1, 1): before[2, 0]}
    press(page, "Take all off")
    expect(shown(page, ".map-token")).to_have_count(0)
    press(page, "Shuffle")
    expect(shown(page, ".map-token")).to_have_count(3)
    assert saved_tokens(page)[1, 0] == 2 and run("check", "map.yaml").status == 0


def test_tokens_move_by_keyboard_and_by_touch(visit):
    write_files()
    page = visit(verdict="Legal")
    shown(page, ".stage > svg").focus()
    for key in ("t", "ArrowRight", "ArrowRight", "ArrowDown", "Enter", "ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    page.keyboard.press("t")
    page.keyboard.press("Delete")
    assert saved_tokens(page) == {(2, 0): 6}
    page.touchscreen.tap(*on_flat(page, (2, 0)))
    page.touchscreen.tap(*on_flat(page, (1, 1)))
    expect(shown(page, ".map-token.map-bad")).to_have_count(1)
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    assert saved_tokens(page) == {(2, 0): 6, (1, 0): 2}


def opened(client):
    return client.post("/api/document", json={"name": "map.yaml"}).json["document"]


def test_terrain_that_must_match_costs_in_thirds_and_two_sided_tiles(client):
    write_files("project")
    laid = opened(client)

    def ask(route, **more):
        return client.post(f"/api/{route}", json={"document": laid, **more}).json

    places = ask("placements", tile="Thaw")
    assert "0,1" not in places["turns"][0] and "0,-1" in places["turns"][0]
    assert places["mismatches"][0]["0,1"] == [[[0, 1], [0, 0], "ice"]]
    assert ask("move", start=[0, 0], end=[2, 0])["cost"] == "2/3"
    laid["tiles"][1:] = [{"name": "Thaw", "at": [1, 0]}]
    assert dict(ask("verdict")["two_sided"]) == {"Forge": 1, "Thaw": 1}


def test_a_broken_map_opens_with_its_tokens(client):
    write_files("project")
    write("project/map.yaml", MAP.replace("Forge", "Forj", 1).replace("roll: 2", "Roll: 2, x: y"))
    assert [each.keys() - {"at"} for each in opened(client)["tokens"]] == [{"roll"}] * 2 + [{"x"}]


def test_saved_maps_follow_a_renamed_property(client):
    write_files("project")
    game = client.post("/api/document", json={"name": "game.yaml"}).json
    draft = {"name": "game.yaml", "document": game["document"], "version": game["version"]}
    renames = [{"part": "properties", "old": "roll", "new": "die"}]
    client.post("/api/save", json=draft | {"renames": renames})
    assert Path("project/map.yaml").read_text() == MAP.replace("roll", "die")


def test_single_hexes_swap_and_another_map_is_not_given_the_old_verdict(visit):
    write_files()
    page = visit(verdict="Legal")
    carry(page, on_flat(page, (0, 0), 0.38), on_flat(page, (2, 0)))
    expect(shown(page, ".status")).to_contain_text("It swaps with Forge")
    page.mouse.up()
    assert saved_tokens(page) == {(2, 0): 6, (1, 0): 2}
    tiles = yaml.safe_load(Path("map.yaml").read_text())["tiles"]
    assert [each["at"] for each in tiles] == [[2, 0], [1, 0], [0, 0]]
    page.route("**/api/verdict", lambda route: None)
    page.get_by_label("Open", exact=True).select_option("map-duel")
    says(page, "Checking…")
    page.unroute_all(behavior="ignoreErrors")


def test_tokens_are_not_shuffled_over_an_overlap(client):
    write_files("project")
    laid = opened(client)
    laid["tiles"][2]["at"] = [1, 0]
    answer = client.post("/api/tokens/shuffle", json={"document": laid}).json
    assert "Mend the overlap first" in str(answer["problems"])


def test_an_open_coast_counts_against_a_spot_only_for_the_last_tile(client):
    write_files("project")
    write("project/game.yaml", GAME.replace("apart: {roll: [6, 8]}", "inside: {terrain: lava}"))
    laid = opened(client) | {"tokens": []}

    def is_amber(tiles):
        held = {"document": laid | {"tiles": tiles}, "tile": "Forge", "turn": 0, "near": [0, 1]}
        return bool(client.post("/api/placements/faults", json=held).json["faults"]["0 0,1"])

    assert not is_amber(laid["tiles"][:1]) and is_amber(laid["tiles"][:2])
