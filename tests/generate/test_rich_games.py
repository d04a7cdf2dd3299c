"""Islands, loops, split hexes and tokens: generated, refused, rebalanced and dealt anew."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import printkit
from generate.test_own_games import PLAIN, attempt, generate, is_hexagon, refusal
from printkit.generate.summary import lies_alike
from printkit.generate.tokens import dealt
from printkit.model.hexes import distance
from printkit.rules.board import Board
from support.planted import save, single
from support.rich_games import island, loop, shores
from support.running import run, write


def tokens(laid):
    return {each.at: each.value for each in laid.tokens}


def changed(name, change):
    keys = json.loads(Path(name).read_text())
    change(keys)
    Path(name).write_text(json.dumps(keys))
    return name


@pytest.mark.parametrize(("sizes", "radius"), [((19, 18, 9), 3), ((37, 24, 12, 13, "flat"), 4)])
def test_an_island_is_round_and_gets_all_its_tokens(sizes, radius):
    board, result = generate(island(*sizes))
    count = sizes[0] - 1
    assert is_hexagon(board, radius) and len(board.tokens) == count
    assert f"{count} of the set's {count} roll tokens" in result.out


def test_a_coast_of_large_tiles_fits_round_land_of_large_tiles():
    def row(name, count, terrain, length):
        hexes = [{"at": [q, 0], "terrain": terrain} for q in range(length)]
        return {"name": name, "count": count, "hexes": hexes}

    tiles = [row("Shore", 6, "sea", 3), row("Ridge", 5, "hills", 3), row("Wood", 2, "forest", 2)]
    assert is_hexagon(generate(changed(island(), lambda keys: keys.update(tiles=tiles)))[0], 3)


@pytest.mark.parametrize("options", [(1, 10, "yellow"), (2, 19, "blue", "flat")])
def test_a_loop_runs_through_every_tile(options, hasty):
    assert len(generate(loop(*options))[0].cells) == options[1]


def test_split_hexes_match_in_a_round_map():
    assert is_hexagon(generate(shores(1, 61))[0], 4)


def test_flat_tops_fit_a_table_as_they_stand(hasty):
    tile_set = save(PLAIN | {"tops": "flat"}, [single("Land", count=5)], hex_size="40mm")
    board, _ = generate(tile_set, "--table", "47x200mm")
    assert len({q for q, _ in board.cells}) == 1
    Path("map.yaml").unlink()
    assert "holds" in refusal(tile_set, "--table", "200x47mm")


@pytest.mark.parametrize(("values", "count"), [([6, 8, 2, 3], 4), ([6] * 9 + [2] * 5, 7)])
def test_as_many_tokens_are_dealt_as_there_are_hexes_for(values, count):
    game = PLAIN | {"properties": {"roll": {}}, "checks": [{"apart": {"roll": [6, 8]}}]}
    tiles = [single("Land", count=7), single("Mine", roll=4), single("Pond", "water", 2)]
    supply = {"roll": {"values": values, "terrain": "meadow"}}
    assert len(generate(save(game, tiles, tokens=supply))[0].tokens) == count


def test_tokens_make_bases_fair_and_can_be_dealt_anew():
    laid = generate(island(), "--players", 3)[0].map
    deals = [laid, *(dealt(replace(laid, tokens=()), seed) for seed in (1, 1, 2))]
    for each in deals:
        report = printkit.check_map(each)
        assert not report.problems and report.spread <= 0.05 and len(each.tokens) == 18
        assert replace(each, tokens=laid.tokens) == laid
    assert deals[1] == deals[2] != deals[3]


def test_tokens_are_dealt_over_a_map_that_is_still_being_laid():
    laid = generate(island())[0].map
    middle = [each for each in laid.tiles if distance(each.at, (0, 0)) < 2]
    board = Board(dealt(replace(laid, tiles=tuple(middle)), 1))
    assert len(board.tokens) == sum(cell.terrain != "desert" for cell in board.cells.values())


def test_kept_tokens_stay():
    laid = generate(island())[0].map
    printkit.save_map(replace(laid, tokens=laid.tokens[:5]), "kept.yaml")
    new = generate(None, "--keep", "kept.yaml", seed=2)[0].map
    assert list(tokens(new).items())[:5] == list(tokens(laid).items())[:5]
    assert len(new.tokens) == 18


def test_rebalancing_moves_few_tokens_and_none_that_is_locked():
    board, _ = generate(island())
    laid, were = board.map, tokens(board.map)
    six = next(at for at, value in were.items() if value == 6)
    beside = next(at for at in board.touching(six) if at in were)
    eight = next(at for at, value in were.items() if value == 8)
    spoilt = were | {beside: 8, eight: were[beside]}
    swapped = tuple(replace(each, value=spoilt[each.at]) for each in laid.tokens)
    printkit.save_map(replace(laid, tokens=swapped), "spoilt.yaml")
    for lock, most in ((six, 2), (beside, 8)):
        name = board.names[board.cells[lock].piece]
        new, result = generate(None, "--rebalance", "spoilt.yaml", "--lock", name)
        moved = dict(tokens(new.map).items() - spoilt.items())
        assert all(map(lies_alike, new.map.tiles, laid.tiles))
        assert lock not in moved and 2 <= len(moved) <= most
        assert result.out.count("moved the token with roll") == len(moved)


def test_rebalancing_deals_the_tokens_that_a_map_lacks():
    laid = generate(island())[0].map
    printkit.save_map(replace(laid, tokens=laid.tokens[1:]), "short.yaml")
    assert tokens(generate(None, "--rebalance", "short.yaml")[0].map) == tokens(laid)


def test_rebalancing_puts_tiles_back_under_their_tokens():
    laid = generate(island())[0].map
    tiles, names = list(laid.tiles), [each.tile.name for each in laid.tiles]
    sea, land = names.index("Sea"), names.index("Forest")
    tiles[sea] = replace(laid.tiles[sea], at=laid.tiles[land].at)
    tiles[land] = replace(laid.tiles[land], at=laid.tiles[sea].at)
    printkit.save_map(replace(laid, tiles=tuple(tiles)), "flooded.yaml")
    assert tokens(generate(None, "--rebalance", "flooded.yaml")[0].map) == tokens(laid)


def railway(checks, *tiles):
    return save(PLAIN | {"sides": {"rail": {"must_match": True}}, "checks": checks}, list(tiles))


def with_check(check):
    return changed(island(), lambda keys: keys["rules"]["checks"].append(check))


ENDS_MEET = [{"side": "rail", "faces": {"terrain": "any"}}]
IMPOSSIBLE = {
    "it takes 18 hexes to go round 19 land hexes, and there are 17": lambda: island(
        sea=17, harbours=3
    ),
    "the token with roll 6 is worth more by itself": lambda: island(most=4),
    "a hex of Desert is at the edge": lambda: with_check({"outside": {"terrain": "desert"}}),
    "the tiles have no hex with roll 7": lambda: with_check(
        {"each": {"roll": 6}, "touches": {"roll": 7}}
    ),
    "7 ends of it, an odd number": lambda: railway(
        ENDS_MEET, single("Bend", count=3, rail="e se"), single("Halt", rail="e")
    ),
    "joining its 3 stretches takes 4 ends": lambda: railway(
        [{"network": "rail"}], single("Halt", count=3, rail="e")
    ),
}


@pytest.mark.parametrize("reason", IMPOSSIBLE)
def test_what_counting_rules_out_is_refused_at_once(reason):
    said = " ".join(refusal(IMPOSSIBLE[reason]()).split())
    assert "set.yaml:1: error: There is no map in which" in said and reason in said


def test_tokens_that_no_deal_suits_are_named(hasty):
    said = " ".join(attempt("--tileset", island(most=7)).err.split())
    assert "No map was found in which roll is worth at most 7 at each corner" in said


def test_a_back_that_is_chosen_or_kept_uses_up_one_of_its_fronts():
    def tile(name, **more):
        return {"name": name, "hexes": [{"at": [0, 0], "terrain": "low"}], **more}

    tiles = [tile("Slope", count=2, back="Flood"), tile("Flood", count=0)]
    write("set.yaml", json.dumps({"kind": "tiles", "rules": {"terrains": ["low"]}, "tiles": tiles}))
    write("kept.yaml", "kind: map\ntileset: set.yaml\ntiles: [{name: Flood, at: [0, 0]}]")
    for n, how in enumerate(
        [("--tileset", "set.yaml", "--with", "Flood"), ("--keep", "kept.yaml")]
    ):
        assert run("generate", *how, "--seed", "1", "-o", f"{n}.yaml").status == 0
        laid = printkit.load_map(f"{n}.yaml").tiles
        assert sorted(each.tile.name for each in laid) == ["Flood", "Slope"]
