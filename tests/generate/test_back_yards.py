"""Back yards, and the seeds that are drawn to even them out."""

from pathlib import Path

import pytest

import printkit
from printkit.generate import request, seeds
from printkit.model.hexes import groups
from printkit.rules.board import Board
from printkit.rules.connections import joined_pieces
from support.running import run

EVEN, UNEVEN, TWO_OF_FOUR = 12, 2, 27  # seeds for four players; the last with the expansion


def generate(*options, players=4, to="map.yaml"):
    result = run("generate", "--players", players, "-o", to, *options)
    assert result.status == 0, result.err
    return result


def draw(monkeypatch, *numbers):
    """Makes these the seeds that come up by chance, and then no more."""
    for module in (request, seeds):
        monkeypatch.setattr(module, "new_seed", iter(numbers).__next__)
        numbers = numbers[1:]


def cut_off_by_home(board, player):
    """The tiles that have no chain of connections to any base, once this player's home is gone."""
    homes = {board.cells[each.base].piece for each in board.map.players}
    rest = [tile for tile in board.tiles if tile != board.cells[player.base].piece]
    parts = groups(rest, lambda tile: joined_pieces(board, tile))
    return {board.names[tile] for part in parts if homes.isdisjoint(part) for tile in part}


@pytest.mark.parametrize(("seed", "owners"), [(EVEN, 0), (UNEVEN, 1)])
def test_a_typed_seed_shows_its_back_yards_and_a_note_if_they_are_uneven(seed, owners):
    answer = generate("--seed", seed, "--json").json
    board, yards = Board(printkit.load_map("map.yaml")), answer["back_yards"]
    assert {name: set(tiles) for name, tiles in yards.items()} == {
        player.name: cut_off_by_home(board, player) for player in board.map.players
    }
    assert answer["seed"] == seed and sum(map(bool, yards.values())) == owners
    assert [each["code"] for each in answer["problems"]] == ["back-yards"] * owners
    summary = generate("--seed", seed).out
    assert summary.count("back yard: none") == 4 - owners
    assert all(f"back yard: {tiles[0]}" in summary for tiles in yards.values() if tiles)


def test_without_a_seed_one_is_drawn_that_is_even_and_gives_the_same_map_again(monkeypatch):
    draw(monkeypatch, UNEVEN, UNEVEN, EVEN)
    answer = generate("--json").json
    assert (answer["seed"], answer["problems"]) == (EVEN, [])
    generate("--seed", EVEN, to="again.yaml")
    assert Path("again.yaml").read_text("utf-8") == Path("map.yaml").read_text("utf-8")


def test_when_the_draws_run_out_the_evenest_is_given_with_a_note(monkeypatch):
    monkeypatch.setattr(seeds, "MOST_DRAWS", 3)
    draw(monkeypatch, TWO_OF_FOUR, 7, TWO_OF_FOUR)
    result = generate("--expansion")
    assert "from seed 7" in result.out and "No seed that was tried did better" in result.err


def test_no_further_seed_is_drawn_once_the_time_is_up(monkeypatch):
    monkeypatch.setattr(seeds, "PATIENCE", -1)
    draw(monkeypatch, UNEVEN)
    assert "Back yards are uneven" in generate().err


def test_a_naval_board_has_no_back_yards():
    assert "back_yards" not in generate("--tileset", "naval", "--json", players=2).json
