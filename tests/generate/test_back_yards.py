"""Back yards, counted afresh. The tests of generated maps hold each battlefield to even ones."""

import printkit
from printkit.model.hexes import groups
from printkit.rules.board import Board
from printkit.rules.connections import joined_pieces
from support.running import run, write

# Abaddon lies behind Red's home.
UNEVEN = """kind: map
tileset: battlefield
tiles:
  - {name: Halcyon, at: [3, -4], turn: 5}
  - {name: Braken, at: [1, -1], turn: 4}
  - {name: Tarsonis, at: [0, 2], turn: 4}
  - {name: Chau Sara, at: [0, -3], turn: 1}
  - {name: Dylar IV, at: [1, 0]}
  - {name: Bhekar Ro, at: [1, -4], turn: 5}
  - {name: Helios, at: [1, -5], turn: 4}
  - {name: Abaddon, at: [2, -7], turn: 5}
players:
  - {name: Blue, base: [3, -4]}
  - {name: Red, base: [2, -6]}
  - {name: Yellow, base: [0, 1]}
  - {name: Purple, base: [0, -3]}
"""


def generate(*options, players=4, to="map.yaml"):
    result = run("generate", "--players", players, "-o", to, *options)
    assert result.status == 0, result.err
    return result


def cut_off_by_home(board, player):
    """The tiles that have no chain of connections to any base, once this player's home is gone."""
    homes = {board.cells[each.base].piece for each in board.map.players}
    rest = [tile for tile in board.tiles if tile != board.cells[player.base].piece]
    parts = groups(rest, lambda tile: joined_pieces(board, tile))
    return {board.names[tile] for part in parts if homes.isdisjoint(part) for tile in part}


def yards_of(answer):
    board, yards = Board(printkit.load_map("map.yaml")), answer["back_yards"]
    assert {name: set(tiles) for name, tiles in yards.items()} == {
        player.name: cut_off_by_home(board, player) for player in board.map.players
    }
    return yards


def test_a_kept_back_yard_is_shown_and_gets_a_note():
    write("uneven.yaml", UNEVEN)
    answer = generate("--keep", "uneven.yaml", "--seed", 1, "--json").json
    yards = yards_of(answer)
    assert [each["code"] for each in answer["problems"]] == ["back-yards"]
    summary = generate("--keep", "uneven.yaml", "--seed", 1).out
    assert summary.count("back yard: none") == list(yards.values()).count([]) > 0
    assert all(f"back yard: {tiles[0]}" in summary for tiles in yards.values() if tiles)


def test_a_naval_board_has_no_back_yards():
    assert "back_yards" not in generate("--tileset", "naval", "--json", players=2).json
