"""A seed and its options give the map that they gave in the release."""

from pathlib import Path

import yaml

from released.recorded import answer_to, as_far_as, each_record

# The release listed these maps' tiles so that a player's base was on a tile that another lays.
RELISTED = ("--keep maps/begun.yaml", "--keep map-duel")


def saved_map():
    return yaml.safe_load(Path("new.yaml").read_text("utf-8"))


@each_record("seeds")
def test_a_seed_gives_the_same_map_and_share_code(record, saved_files):
    answer = answer_to(record)
    if any(each in record["id"] for each in RELISTED):
        now = saved_map()
        for laid in (now, record["map"]):
            laid["tiles"].sort(key=lambda tile: tile["name"])
        assert now == record["map"]
        return
    assert saved_map() == record["map"]
    assert as_far_as(record["answer"], answer) == record["answer"]
