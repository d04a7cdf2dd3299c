"""Random maps, with the answers that an exhaustive search of the rules gives."""

import json

import pytest

import printkit
from printkit.formats.map.move_queries import read_question
from printkit.model.problems import Log
from printkit.rules.board import Board
from support.running import DATA, write

CASES = {
    f"{game}-{number}": json.loads(line)
    for game in ("battlefield", "naval")
    for number, line in enumerate((DATA / f"{game}.jsonl").read_text().splitlines(), 1)
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_verdict_spread_and_reach(case):
    write("set.yaml", json.dumps(case["tileset"]))
    board = printkit.load_map(write("map.yaml", json.dumps(case["map"])))
    report = printkit.check_map(board)
    assert sorted({problem.code for problem in report.problems}) == case["codes"]
    if "spread" in case:
        assert report.spread == pytest.approx(case["spread"], abs=6e-5)
    for move in case.get("moves", ()):
        question = read_question(
            Board(board), move["from"], move["mode"], move["player"], (), Log()
        )
        assert sorted(map(list, question.reach())) == move["reach"]
        for end in question.board.cells:
            assert bool(question.move_to(end).reason) == (list(end) not in move["reach"])


OWN_GAMES = [json.loads(line) for line in (DATA / "own-games.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", OWN_GAMES, ids=range(1, len(OWN_GAMES) + 1))
def test_problems_and_best_paths_in_a_game_of_ones_own(case):
    write("game.yaml", json.dumps(case["game"]))
    write("set.yaml", json.dumps(case["tileset"]))
    board = printkit.load_map(write("map.yaml", json.dumps(case["map"])))
    found = {(problem.code, problem.level) for problem in printkit.check_map(board).problems}
    assert sorted(map(list, found)) == case["problems"]
    for move in case.get("moves", ()):
        reach = []
        for end in sorted(Board(board).cells):
            best = printkit.find_path(board, move["from"], end, move["as"], move["player"])
            assert best.found != bool(best.reason)
            if best.found:
                reach.append([*end, best.cost, len(best.path) - 1])
        assert reach == move["reach"]


RICH_GAMES = [json.loads(line) for line in (DATA / "rich-games.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", RICH_GAMES, ids=range(1, len(RICH_GAMES) + 1))
def test_errors_and_exact_costs_with_split_hexes_strands_and_tokens(case):
    write("game.yaml", json.dumps(case["game"]))
    write("set.yaml", json.dumps(case["tileset"]))
    board = printkit.load_map(write("map.yaml", json.dumps(case["map"])))
    found = {each.code for each in printkit.check_map(board).problems if each.level == "error"}
    if "bad-token" in case["problems"]:
        assert "bad-token" in found
    else:
        assert sorted(found) == case["problems"]
    for move in case.get("moves", ()):
        reach = []
        for end in sorted(Board(board).cells):
            best = printkit.find_path(board, move["from"], end, move["as"])
            assert best.found != bool(best.reason)
            if best.found:
                reach.append([*end, str(best.cost), len(best.path) - 1])
        assert reach == move["reach"]
