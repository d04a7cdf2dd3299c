"""Game files: their mistakes, and building on other games and sets."""

import json

import jsonschema
import pytest
import yaml

import printkit
from printkit.formats.json_schemas import json_schemas
from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from support.games import game, laid, singles
from support.reading import Pdf
from support.running import DATA, build, run, write

TWO = "terrains: [lava, ice]\n"


def opened(name):
    return read_source(str(name), ANYTHING, Log()).content


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("terrain: [lava]", 2, 'Did you mean "terrains"?'),
        ("terrains: []", 2, "List some"),
        ("terrains: lava, ice", 2, "square brackets"),
        ("terrains: [lava, Lava]", 2, "given twice"),
        ("terrains: {lava: {colour: #c8401e}}", 2, 'Put quotes round it: "#c8401e"'),
        ("terrains:\n  lava:\n    colour: #c8401e", 4, "in quotes"),
        (TWO + "groups: {lava: [ice]}", 3, "already a terrain"),
        (TWO + "groups:\n  a: [ice]\n  b: [a]", 5, "can't hold another"),
        (TWO + "connects:\n  - [lava, lava]\n  - [lava, ise]", 5, 'Did you mean "ice"?'),
        (TWO + "properties: [count]", 3, "key or column"),
        (TWO + "properties: [road]\nsides: [road]", 4, "already a property"),
        (TWO + "moves: {walk: {steps:4}}", 3, '"steps: 4"'),
        (TWO + "moves: {walk: {along: road}}", 3, 'no side feature "road"'),
        (TWO + "moves: {walk: {costs: {ice: 0}}}", 3, "a number over 0"),
        (TWO + "moves: {walk: {enter: lava, ice}}", 3, "enter: [lava, ice]"),
        (TWO + "moves: {walk: {only_tagged: armed}}", 3, 'no unit tag "armed"'),
        (TWO + "checks: [{reachable: fly}]", 3, 'no move "fly"'),
        (TWO + "checks: [{apart: lava}]", 3, "{terrain: lava}"),
        (TWO + "checks: [{each: {terrain: ice}}]", 3, "Add touches"),
        (TWO + "properties: [roll]\nchecks: [{apart: {roll: 6, 8}}]", 4, "roll: [6, 8]"),
        (TWO + "parts: naval", 3, "like: naval"),
        ("like: game.yaml", 2, "like itself"),
        ("like: batlefield", 2, 'Did you mean "battlefield"?'),
    ],
)
def test_a_mistake_gets_one_error_with_its_line_and_a_remedy(keys, line, words):
    result = run("check", game(keys), "--json")
    (error,) = [each for each in result.json["problems"] if each["level"] == "error"]
    assert result.status == 2 and (error["file"], error["line"]) == ("game.yaml", line)
    assert words in error["message"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("terrain: ice, road: e, sw", "road: [e, sw]"),
        ("terrain: ice, road: n", "is a corner"),
        ("terrain: ice, rode: e", 'Did you mean "road"?'),
        ("terrain: ise", 'Did you mean "ice"?'),
    ],
)
def test_a_mistake_in_a_hex_is_told_in_the_games_words(keys, words):
    game(TWO + "sides: [road]")
    result = run("check", singles({"A": keys}))
    assert result.status == 2 and "set.yaml:4: error" in result.err and words in result.err


def test_a_game_given_for_a_tile_set_is_explained():
    game(TWO)
    assert "Name the tile set" in run("check", laid([], tileset="game.yaml")).err


def test_connects_on_a_feature_is_questioned_where_every_touch_connects():
    game(TWO + "sides: {road: {connects: true}}")
    assert "idle-connects" in run("check", singles({"A": "terrain: ice"}), "--json").codes


def test_a_house_rule_changes_the_verdict_on_the_same_tiles():
    write(
        "set.yaml", "kind: tiles\ninclude: battlefield\nrules: {like: battlefield, connects: any}"
    )
    tiles = [("Torus", 0, 0), ("Braken", 2, 1)]
    assert "disconnected" in run("check", laid(tiles, tileset="battlefield"), "--json").codes
    assert run("check", laid(tiles)).status == 0


def test_like_merges_mappings_adds_checks_and_replaces_lists():
    first = "moves: {walk: {steps: 2, enter: [lava, ice]}}\nchecks: [{apart: {terrain: lava}}]"
    game(TWO + first, "base/first.yaml")
    second = "moves: {walk: {enter: [ice, sand]}}\nchecks: [{joined: {terrain: ice}}]"
    merged = opened(game(f"like: base/first.yaml\nterrains: [sand]\n{second}")).game
    assert list(merged.terrain) == ["lava", "ice", "sand"] and len(merged.checks) == 2
    assert (merged.mode["walk"].steps, merged.mode["walk"].enter) == (2, {"ice", "sand"})


def test_a_house_rule_may_replace_the_units_that_inherited_moves_tell_apart():
    assert list(opened(game("like: battlefield\nunits: [Knight]")).game.unit) == ["knight"]


def test_an_own_tile_replaces_an_included_one_in_its_place():
    stock = opened("battlefield")
    own = opened(
        singles({"Torus": "terrain: low", "New": "terrain: high"}, keys="include: battlefield")
    )
    assert [tile.name for tile in own.tiles] == [*(tile.name for tile in stock.tiles), "New"]
    assert [len(tile.hexes) for tile in own.tiles if tile.name == "Torus"] == [1]
    assert (own.game, own.hex_size, own.water) == (stock.game, stock.hex_size, stock.water)


def test_sets_that_include_each_other_are_refused():
    write("b.yaml", "kind: tiles\ninclude: a.yaml")
    assert run("check", write("a.yaml", "kind: tiles\ninclude: b.yaml"), "--json").codes == {
        "circular"
    }


def test_a_spreadsheet_takes_the_games_columns_and_needs_no_coordinates():
    game(TWO + "properties: {ember: {}, haunted: {type: flag}}\nsides: [road]")
    write(
        "hexes.csv", "Terrain;Ember;Haunted;Road;Qty\nlava;2;;e SW;3\nice;;x;North-West;\nice;;;;\n"
    )
    tiles = opened(write("set.yaml", "kind: tiles\nrules: game.yaml\ntiles: hexes.csv")).tiles
    assert [(t.name, t.count, t.hexes[0].values, t.hexes[0].ways("road")) for t in tiles] == [
        ("Lava (ember 2, road e sw)", 3, (("ember", 2),), [0, 2]),
        ("Ice (haunted, road nw)", 1, (("haunted", True),), [4]),
        ("Ice (plain)", 1, (), []),
    ]


def test_cards_may_have_a_terrain_column():
    cards = write("cards.csv", "name,terrain,text\nAmbush,forest,Draw a card.\n")
    assert build(cards).names() == ["Ambush"] and "Draw a card." in Pdf("output/cards.pdf").text()


def test_the_example_is_no_part_of_a_bare_build_but_goes_by_name():
    assert "millbrook" not in run("check").out
    assert printkit.check_map(printkit.load_map("map-millbrook")).legal


def test_the_schemas_accept_the_random_games_and_refuse_a_misspelt_key():
    validator = jsonschema.Draft7Validator(json.loads(json_schemas()["tiles.json"]))
    for line in (DATA / "own-games.jsonl").read_text("utf-8").splitlines()[:20]:
        validator.validate(json.loads(line)["tileset"])
    misspelt = yaml.safe_load(
        "{kind: tiles, rules: {terrains: [a], sides: {b: {must_mach: true}}}}"
    )
    assert not validator.is_valid(misspelt)
