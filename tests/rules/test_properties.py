"""What holds on any map, tried on the random ones of tests/data."""

import json
import re
from dataclasses import replace
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

import printkit
from printkit.model.hexes import distance, shifted, turned
from printkit.model.maps import Force, Player
from printkit.rules.board import Board
from printkit.rules.move_queries import MoveQuery
from support.running import DATA, write


def cases(*games):
    lines = [line for game in games for line in (DATA / f"{game}.jsonl").read_text().splitlines()]
    return st.sampled_from(range(len(lines))).map(lambda n: load(json.loads(lines[n])))


def load(case):
    write("set.yaml", json.dumps(case["tileset"]))
    return printkit.load_map(write("map.yaml", json.dumps(case["map"])))


def questions(laid):
    board = Board(laid)
    picks = (sorted(board.cells), board.game.moves, laid.players)
    return st.builds(MoveQuery, st.just(board), *map(st.sampled_from, picks))


ANY = cases("battlefield", "naval")
FAR = st.integers(-(10**12), 10**12)


@given(ANY, st.integers(0, 5), st.tuples(FAR, FAR), st.data())
def test_turning_or_shifting_a_whole_map_changes_no_verdict(laid, turn, by, data):
    def to(at):
        return at and shifted(turned(at, turn), by)

    players = {player: replace(player, base=to(player.base)) for player in laid.players}
    moved = replace(
        laid,
        tiles=tuple(replace(t, at=to(t.at), turn=(t.turn + turn) % 6) for t in laid.tiles),
        water=tuple(replace(w, at=to(w.at)) for w in laid.water),
        players=tuple(players.values()),
        forces=tuple(replace(f, at=to(f.at), player=players[f.player]) for f in laid.forces),
    )
    before, after = printkit.check_map(laid), printkit.check_map(moved)
    assert sorted(p.code for p in before.problems) == sorted(p.code for p in after.problems)
    assert before.scores == after.scores
    asked = data.draw(questions(laid))
    again = MoveQuery(Board(moved), to(asked.start), asked.mode, players[asked.player])
    assert set(again.reach()) == set(map(to, asked.reach()))


@given(ANY, st.data())
def test_adding_an_enemy_never_adds_a_destination(laid, data):
    asked = data.draw(questions(laid))
    enemy = Player("Newcomer", flags=data.draw(st.frozensets(st.just("anti_air"))))
    at = data.draw(st.sampled_from(sorted(asked.reach()) or [asked.start]))
    unit = data.draw(st.sampled_from(laid.tile_set.game.units))
    added = Force(enemy, at, (unit,), data.draw(st.booleans()))
    crowded = replace(laid, players=(*laid.players, enemy), forces=(*laid.forces, added))
    assert set(replace(asked, board=Board(crowded)).reach()) <= set(asked.reach())


def enemies(asked, at):
    return [force for force in asked.board.forces_on(at) if force.player != asked.player]


@given(cases("battlefield").flatmap(questions))
def test_every_battlefield_path_obeys_the_rules_step_by_step(asked):
    cells, walks = asked.board.cells, asked.mode.name in ("ground", "mixed")
    for move in asked.reach().values():
        steps = [(cells[a], cells[b]) for a, b in pairwise(move.path)]
        assert move.path[0] == asked.start != move.path[-1]
        assert all(distance(a, b) == 1 for a, b in pairwise(move.path))
        assert sum(a.piece != b.piece and a.terrain != "water" for a, b in steps) <= 1
        for a, b in steps:
            kinds = {a.terrain, b.terrain}
            assert kinds != {"water"}
            assert not walks or kinds <= {"low", "high", "cavern"}
            assert not walks or a.piece == b.piece or kinds != {"low", "high"}
        for at in move.path[1:]:
            owners = [each for each in asked.board.bases_on(at) if each != asked.player]
            units = [unit for force in enemies(asked, at) for unit in force.units]
            guns = cells[at].terrain != "cavern" and any(
                "attacks air" in unit.tags for unit in units
            )
            assert asked.mode.name == "ground" or not any(
                "anti_air" in owner.flags for owner in owners
            )
            assert at == move.path[-1] or not ((owners or units) if walks else guns)


# By terrain: l is open land, m mountain and w water. A unit's own steps come first or last.
NAVAL_PATHS = {
    "ship": "ww{1,2}",
    "ground": "[lw]{2}|[lw]w{1,3}|w{2,3}[lw]",
    "worker": "[lw]{2,3}|[lw]{1,2}w{1,3}|w{2,3}[lw]{1,2}",
    "air": ".{2,3}|.{1,2}w{1,3}|w{2,3}.{1,2}",
}


@given(cases("naval").flatmap(questions))
def test_every_naval_path_obeys_the_rules_step_by_step(asked):
    for move in asked.reach().values():
        ground = [
            {"water": "w", "mountain": "m"}.get(asked.board.terrain(at), "l") for at in move.path
        ]
        assert re.fullmatch(NAVAL_PATHS[asked.mode.name], "".join(ground))
        assert all(distance(a, b) == 1 for a, b in pairwise(move.path))
        assert not any(f.units or f.base for at in move.path[1:-1] for f in enemies(asked, at))


@given(st.sampled_from(["Braken", "Moria", "Erebus Station"]), st.integers(0, 5), st.data())
def test_a_suggested_position_mends_the_map(name, turn, data):
    at = list(data.draw(st.tuples(st.integers(-4, 4), st.integers(-4, 4))))

    def problems():
        tiles = [{"name": "Torus", "at": [0, 0]}, {"name": name, "at": at, "turn": turn}]
        text = json.dumps({"kind": "map", "tileset": "battlefield", "tiles": tiles})
        found = printkit.check_map(printkit.load_map(write("map.yaml", text))).problems
        return [each.message for each in found if each.code in ("overlap", "disconnected")]

    for message in problems():
        if moved := re.search(r"Moving it to (\[.*?\])", message):
            at = json.loads(moved[1])
        if new_turn := re.search(r"(?:Turning it to|with turn) (\d)", message):
            turn = int(new_turn[1])
    assert problems() == []
