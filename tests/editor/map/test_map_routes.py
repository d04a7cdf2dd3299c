"""What the Map tab asks of Python."""

import base64
from pathlib import Path
from random import Random

import pytest
import yaml

from printkit.build.options.generating import GENERATE_SETTINGS
from support.running import run, write

BLANK = {"kind": "map", "tileset": "battlefield"}


def opened(client, name):
    return client.post("/api/document", json={"name": name}).json["document"]


def ask(client, route, document, **more):
    return client.post(f"/api/{route}", json={"document": document, **more}).json


def said(answer):
    return " ".join(each["message"] for each in answer["problems"])


def checked(document):
    write("checked.yaml", yaml.safe_dump(document))
    return run("check", "checked.yaml", "--json").json


def own_set(game, **tiles):
    """An empty map of tiles that each have two hexes of one terrain."""
    listed = [
        {"name": name, "hexes": [{"at": [q, 0], "terrain": terrain} for q in (0, 1)]}
        for name, terrain in tiles.items()
    ]
    write("project/set.yaml", yaml.safe_dump({"kind": "tiles", "rules": game, "tiles": listed}))
    return {"kind": "map", "tileset": "set.yaml"}


def play(client, players, rng):
    """A whole setup, with each choice made at random among those that the page would accept."""
    deal = ask(client, "deal", BLANK, players=players, expansion=True)
    laid, seats, waits = deal.pop("document") | {"tiles": [], "water": []}, [], False
    while (turn := ask(client, "deal/turn", laid, **deal, waits=waits))["step"] != "done":
        seat, waits = turn["seat"], turn["may_wait"] and rng.random() < 0.5
        if turn["step"] == "water":
            laid["water"].append(rng.choice(turn["hexes"]))
        elif turn["step"] == "base" and not waits:
            laid["players"][seat]["base"] = rng.choice(turn["hexes"])
        elif turn["stuck"]:
            hand = deal["hands"][seat]
            hand[hand.index(turn["hands"][seat][0])] = turn["spare"]
            deal["pile"].remove(turn["spare"])
        elif turn["step"] == "tile":
            spots = [
                {"name": name, "at": yaml.safe_load(f"[{at}]"), "turn": turned}
                for name in turn["hands"][seat]
                for turned, places in enumerate(ask(client, "placements", laid, tile=name)["turns"])
                for at in (places if laid["tiles"] else ["0,0"])
            ]
            laid["tiles"].append(rng.choice(spots))
            seats.append(seat)
    return laid, seats


@pytest.mark.parametrize("players", [2, 3, 6])
def test_any_way_of_playing_out_a_deal_passes_check_as_a_setup(client, monkeypatch, players):
    monkeypatch.setattr("printkit.editor.map.dealing.new_seed", lambda: players)
    laid, seats = play(client, players, Random(players))
    assert seats == [*range(players), *reversed(range(players))]
    answer = checked(laid)
    assert laid["setup"] and laid["water"] and answer["legal"]
    assert {each["code"] for each in answer["problems"]} <= {"no-ground-route"}


def test_a_player_whose_tiles_fit_nowhere_is_offered_a_spare_that_does(client):
    laid = own_set("battlefield", A="low", B="low", C="high", D="high", E="high", F="low")
    laid["tiles"] = [{"name": "A", "at": [0, 0]}]
    laid["players"] = [{"name": "Ann", "base": [0, 0]}, {"name": "Bo"}]
    turn = ask(client, "deal/turn", laid, hands=[["A", "B"], ["C", "D"]], pile=["E", "F"])
    assert (turn["seat"], turn["stuck"], turn["spare"]) == (1, True, "F")


def test_a_tile_that_could_never_connect_is_not_dealt(client):
    laid = own_set("battlefield", A="low", B="low", C="low", D="island")
    answer = ask(client, "deal", laid, players=2)
    assert "2 players need 4 tiles that can connect, and there are 3." in said(answer)


def test_green_spots_heed_the_games_checks(client):
    write(
        "project/game.yaml", "kind: game\nterrains: [lava, ice]\nchecks: {apart: {terrain: lava}}"
    )
    laid = own_set("game.yaml", A="lava", B="lava", C="ice")
    laid["tiles"] = [{"name": "A", "at": [0, 0]}]
    assert all(ask(client, "placements", laid, tile="C")["turns"])
    assert not any(ask(client, "placements", laid, tile="B")["turns"])


@pytest.mark.parametrize(("name", "lifted"), [("map-millbrook", 4), ("map-duel", 1)])
def test_a_spot_has_a_fault_just_where_the_verdict_then_has_a_problem(client, name, lifted):
    """The Millbrook tile is a village, and the duel's holds the map together."""
    laid = opened(client, name)
    tile = laid["tiles"][lifted]
    held = {"tile": tile["name"], "lifted": lifted, "turn": tile["turn"], "near": tile["at"]}
    faults = ask(client, "placements/faults", laid, **held)["faults"]
    assert any(faults.values()) and not all(faults.values())
    for place, found in faults.items():
        tile["at"] = yaml.safe_load(f"[{place.split()[1]}]")
        assert bool(found) == bool(ask(client, "verdict", laid | {"players": []})["problems"])


def test_every_setting_of_generate_is_in_a_form_or_is_the_map_itself(client):
    forms = [
        ask(client, "generate/form", BLANK | {"tileset": name})
        for name in ("battlefield", "millbrook")
    ]
    names = {c["name"] for form in forms for part in form["sections"] for c in part["controls"]}
    assert set(GENERATE_SETTINGS) - names == {"tileset", "keep", "rebalance", "lock", "encoding"}
    assert [form["deals"] for form in forms] == [[2, 3, 4, 5, 6], []]


def test_the_same_settings_give_the_commands_map(client):
    settings = {"with_tiles": ["Torus"], "without_tiles": ["Braken"], "spread": "0.2"}
    made = ask(client, "generate", BLANK, players="2", seed="7", table="900x900mm", **settings)
    flags = "--players 2 --seed 7 --table 900x900mm --with Torus --without Braken --spread 0.2"
    run("generate", *flags.split(), "-o", "map.yaml")
    assert made["document"]["tiles"] == yaml.safe_load(Path("map.yaml").read_text())["tiles"]


@pytest.mark.parametrize(
    ("tileset", "settings", "control"),
    [
        ("battlefield", {"players": 2, "table": "100x100mm"}, "Table size"),
        ("battlefield", {"players": 2, "with_tiles": "Torus", "without_tiles": "Torus"}, "leave"),
        ("naval", {"players": 2, "tiles": 5}, "Tiles"),
        ("battlefield", {"players": 6, "without_tiles": "Torus"}, "the expansions' tiles"),
    ],
)
def test_a_refusal_names_a_control_and_no_flag(client, tileset, settings, control):
    words = said(ask(client, "generate", BLANK | {"tileset": tileset}, **settings))
    assert control in words and "--" not in words and "None" not in words


def test_units_have_short_names_that_differ_and_a_guarded_base_is_marked(client):
    laid = opened(client, "map-duel")
    laid["players"][0]["anti_air"] = True
    units = ["Scout", "Scourge", "Siege Tank", "Marine", "Marine"]
    laid["forces"] = [{"player": "Raynor", "at": [0, 0], "units": units}]
    own, other = (each["figures"] for each in ask(client, "verdict", laid)["stands"])
    assert [each["label"] for each in own] == ["anti-air", "Scout", "Scour", "ST", "Mar"]
    assert own[0]["guarded"] and not other[0]["guarded"]
    assert own[-1]["words"] == "Raynor's 2 × Marine"


def test_the_picture_is_the_one_that_draw_makes(client):
    answer = ask(client, "map/picture", opened(client, "map-duel"), format="svg")
    run("draw", "map-duel", "-o", "duel.svg")
    assert base64.b64decode(answer["data"]) == Path("duel.svg").read_bytes()
    answer = ask(client, "map/picture", opened(client, "map-duel"), format="svg", figure=True)
    run("draw", "map-duel", "--figure", "-o", "figure.svg")
    assert base64.b64decode(answer["data"]) == Path("figure.svg").read_bytes()
