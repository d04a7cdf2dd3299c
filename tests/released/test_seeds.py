"""What the release generated still opens, from its file and from its share code."""

import json

import printkit
from released.recorded import FIRST, each_record
from support.running import write

# As recorded. `each_record` leaves out what depends on the dice.
ANSWERS = {
    record["id"]: record["answer"]["json"]
    for record in map(json.loads, (FIRST / "seeds.jsonl").read_text("utf-8").splitlines())
}


def table(laid):
    pieces = [(each.tile.name, each.at, each.turn) for each in (*laid.tiles, *laid.water)]
    return pieces, [(player.name, player.base) for player in laid.players]


@each_record("seeds")
def test_a_generated_map_and_its_share_code_open_as_the_same_fair_map(record, saved_files):
    answer = ANSWERS[record["id"]]
    laid = printkit.load_map(write("new.yaml", json.dumps(record["map"])))
    report = printkit.check_map(laid)
    assert report.problems == () and dict(report.scores) == answer.get("scores", {})
    if "share_code" in answer:
        assert table(printkit.load_map(answer["share_code"])) == table(laid)
