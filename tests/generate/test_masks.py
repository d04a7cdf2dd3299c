"""The search measures on masks of its own, which must agree with `rules`."""

import json
from itertools import combinations
from random import Random

import pytest

import printkit
from generate.test_house_rules import FOLLOWED, WALLED, house
from generate.test_maps import own_set
from generate.test_own_games import CASES, random_game
from printkit.generate import battlefield, naval
from printkit.generate.balancing import Balancer
from printkit.generate.maps import back_yards
from printkit.generate.plan import own_plan
from printkit.generate.request import Request
from printkit.generate.search import Search
from printkit.model.hexes import distance
from printkit.model.problems import Log
from printkit.rules.board import Board
from printkit.rules.checks import problems
from printkit.rules.connections import connected_parts, joined_pieces
from printkit.rules.fairness import costs_from_bases
from printkit.rules.game_checks import problems_of
from printkit.rules.tokens import free_hexes
from support.running import ROOT, write

RICH = (ROOT / "tests/data/rich-games.jsonl").read_text().splitlines()
WORTHS = {"goldmine": {"worth": 2}, "objective": {"worth": 1}}


def trials(make_plan, tile_set, players, count, kept="", **options):
    """Layouts good and bad, by every kind of change: each weighed, and as a board."""
    laid = printkit.load_map(write("kept.yaml", f"kind: map\ntileset: {tile_set}\n{kept}"))
    rng = Random(1)
    search = Search(make_plan(Request(laid, players, 0, **options), rng, Log()), rng)
    balancer = Balancer(search, rng)
    for number in range(count):
        if number % 8 == 0:
            survey = search.survey(search.paver.first())
            now = balancer.weighed(survey, search.seating.repaired(survey, ()))
        elif changed := balancer._changed(now):
            now = balancer.weighed(*changed)
        board = Board(search.as_map(now.survey.layout, now.bases))
        assert not board.overlaps
        assert "side-mismatch" not in {each.code for each in problems(board)}
        yield now, board


def assert_same_shares(trial, board):
    plan = trial.survey.plan
    found = [amount for base in trial.bases for amount in trial.survey.shares(base)]
    by_rules = plan.measured(board)
    names = [player.name for player in board.map.players if player.base]
    expected = [by_rules[share.name][name] for name in names for share in plan.shares]
    assert found == pytest.approx(expected, abs=1e-4)


def misses(trial, words):
    return any(words in condition.wanted for condition in trial.faults)


@pytest.mark.parametrize("first", range(4))
def test_in_random_games(first):
    outcomes = set()
    for number in range(first, len(CASES), 4):
        for trial, board in trials(own_plan, random_game(number)[0], 2, 6):
            missed = trial.survey.verdict.missed
            assert ("connected" in missed) == (len(connected_parts(board)) > 1)
            for check in board.game.checks:
                broken = {each.code for each in problems_of(board, check)} - {"bad-base"}
                assert (check in missed) == bool(broken), (number, check)
                outcomes.add(check in missed)
    assert outcomes == {True, False}


@pytest.mark.parametrize("first", range(2))
def test_scores_by_every_kind_of_usual_move(first):
    for number in range(first, len(CASES), 12):
        game = json.loads(CASES[number])["game"]
        tile_set = random_game(number)[0]
        terrains = {name: {"worth": n} for n, name in enumerate(game["terrains"], 1)}
        for move in game["moves"]:
            write("game.yaml", json.dumps(game | {"terrains": terrains, "usual_move": move}))
            for trial, board in trials(own_plan, tile_set, 2, 2):
                assert trial.survey.plan.shares
                assert_same_shares(trial, board)


def rich_game(number):
    """A case's game with twice the tiles, and every kind of check on its own words."""
    case, rng = json.loads(RICH[number]), Random(number)
    game, tile_set = case["game"], case["tileset"]

    def choice():
        terrain = {"terrain": rng.choice([*game["terrains"], "open"])}
        others = [{"roll": [5, 6]}, {"roll": 0}, {"roll": "some"}, {"river": "some"}]
        return rng.choice([terrain, terrain, rng.choice(others), terrain | rng.choice(others)])

    game["moves"]["express"] = {"along": ["rail", "river"], "stop": "open", "steps": "7/2"}
    game["moves"]["tram"] = {
        "along": "rail",
        "start": "open",
        "across": "touch",
        "by": {"river": 2},
    }
    game["usual_move"] = rng.choice(list(game["moves"]))
    game["checks"] = [
        *({"reachable": move, "among": "open"} for move in game["moves"]),
        *({kind: choice()} for kind in ("apart", "joined", "outside", "inside")),
        *({"apart": choice(), "same": same} for same in ("roll", "terrain")),
        {"each": choice(), "touches": choice()},
        {"side": "river", "faces": choice()},
        {"network": "rail"},
        {"corners": "roll", "most": rng.randint(5, 12)},
    ]
    for check in game["checks"]:
        check["level"] = "warning"  # so that tiles are laid against it too
    for tile in tile_set["tiles"]:
        tile["count"] = 2
    write("game.yaml", json.dumps(game))
    return write("set.yaml", json.dumps(tile_set))


def test_in_games_with_split_hexes_strands_and_tokens():
    outcomes = set()
    for number in range(0, len(RICH), 4):
        for trial, board in trials(own_plan, rich_game(number), 2, 10):
            missed = trial.survey.verdict.missed
            assert ("connected" in missed) == (len(connected_parts(board)) > 1)
            for check in board.game.checks:
                assert (check in missed) == any(problems_of(board, check)), (number, check)
                outcomes.add((type(check.rule), check in missed))
            assert not board.bad_tokens
            assert not (free_hexes(board, "roll") and +board.spare_tokens["roll"])
            assert_same_shares(trial, board)
    assert len(outcomes) == 2 * 8


def with_tokens():
    tokens = {"relics": {"values": [1, 2, 2, 3] * 6}}
    rules = {"like": "battlefield", "properties": {"relics": {"worth": 1}}}
    keys = {"kind": "tiles", "include": "battlefield", "rules": rules, "tokens": tokens}
    return write("house.yaml", json.dumps(keys))


@pytest.mark.parametrize(
    "tile_set",
    [
        lambda: "battlefield",
        own_set,
        with_tokens,
        lambda: house("battlefield", WALLED, **FOLLOWED),
        lambda: house(
            "battlefield", moves={"ground": {"across": "touch"}}, terrains={"low": {"worth": -1}}
        ),
    ],
    ids=["as shipped", "split ground", "tokens", "walls and worths", "by touch"],
)
def test_on_a_battlefield(tile_set):
    seen = set()
    for trial, board in trials(
        battlefield.plan, tile_set(), 4, 80, "water: [[0, 0]]", expansions=True
    ):
        codes = {each.code for each in problems(board)}
        assert misses(trial, "kept water") == ("idle-water" in codes)
        if codes & {"disconnected", "no-ground-route"}:
            assert trial.survey.verdict.errors
            continue
        assert_same_shares(trial, board)
        homes = [board.cells[player.base].piece for player in board.map.players if player.base]
        beside = {board.cells[at].piece for home in homes for _, at in board.borders(home)}
        by_rules = {
            "touching": len(set(homes)) < len(homes) or not beside.isdisjoint(homes),
            "two connected": any(len(set(joined_pieces(board, home))) < 2 for home in homes),
            "back yards": len(set(map(bool, back_yards(board.map).values()))) > 1,
        }
        assert {words: misses(trial, words) for words in by_rules} == by_rules
        seen |= by_rules.items()
    assert len(seen) >= 4


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"terrains": WORTHS, "moves": {"ground": {"steps": 2, "costs": {"forest": 2}}}},
        {
            "terrains": WORTHS,
            "moves": {"ground": {"enter": "land", "stop": "open land", "steps": 2}},
        },
    ],
    ids=["as shipped", "slow forests", "mountain passes"],
)
def test_on_a_naval_board(rules):
    keys = {"kind": "tiles", "include": "naval", "rules": {"like": "naval", **rules}}
    seen = set()
    for trial, board in trials(naval.plan, write("house.yaml", json.dumps(keys)), 3, 40):
        assert_same_shares(trial, board)
        far = costs_from_bases(board)
        crowded = set()
        for one, other in combinations(board.map.players, 2):
            is_near = far[one.name].get(other.base, 4) < 4 or distance(one.base, other.base) < 3
            pair = [trial.survey.grid.spot(each.base) for each in (one, other)]
            assert bool(naval._crowding(trial.survey, pair)) == is_near
            crowded.add(is_near)
        assert misses(trial, "four steps apart") == any(crowded)
        seen |= crowded
    assert seen == {True, False}
