"""The Tabletop Simulator save, as another reader finds it."""

import itertools
import json
import math
import re
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image

from support.running import build, deck, run, tile_set, write
from support.tabletop import Save, bodies, card_sides, card_size, local, mesh, picture, vertices

RING = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
# No turn makes it its own mirror image.
PISTOL = [(0, 0), (0, 1), (0, 2), (1, 0)]
PAINTED = """\
kind: template
size: {size}
{more}
boxes:
  - {{shape: rectangle, fill: $front}}
  - {{shape: rectangle, at: [0, 0], size: [10, 10], fill: white}}
back:
  - {{shape: rectangle, fill: $rear}}
"""


def table(*args):
    result = build(*args, "--tabletop", "tts")
    return Save(result.json["files"][-1]["path"])


def painted(cards, size="63x88mm", more="", name="deck.yaml"):
    write(f"look-{name}", PAINTED.format(size=size, more=more))
    cards = [{"front": "#ff0000", "rear": "#0000ff"} | card for card in cards]
    return deck(cards, name, size=size, template=f"look-{name}")


def shows(image, code, at=(0.5, 0.5)):
    found = image.getpixel((int(image.width * at[0]), int(image.height * at[1])))
    return np.abs(np.subtract(found, list(bytes.fromhex(code[1:])))).max() < 6


def colour(n):
    return f"#{n % 5 * 60:02x}{n // 5 % 5 * 60:02x}{n // 25 * 60:02x}"


def from_above(thing):
    """What the model covers, in mm east and south."""
    points = vertices(thing)[:, [0, 2]] * [25.4, -25.4]
    faces = (shapely.Polygon(each) for each in points[mesh(thing["CustomMesh"]["MeshURL"]).faces])
    return shapely.union_all([each for each in faces if each.area > 1e-3], grid_size=1e-3)


def is_convex(body):
    return body.is_volume and body.face_adjacency_projections.max() < 1e-4


def centre(at, size):
    return np.array([size * (at[0] + at[1] / 2), size * at[1] * math.sqrt(3) / 2])


def test_every_id_of_a_long_deck_leads_to_its_own_face_and_back():
    # The first sheet's cards share a back, and the last one's each have their own.
    cards = [
        {"name": f"Card {n}", "front": colour(n), "rear": colour(max(n, 69)), "count": 1 + n % 2}
        for n in range(75)
    ]
    (pile,) = table(painted(cards, "41x63mm")).things
    held = pile["ContainedObjects"]
    assert [each["Nickname"] for each in held] == [
        card["name"] for card in cards for _ in range(card["count"])
    ]
    assert pile["DeckIDs"] == [each["CardID"] for each in held]
    assert [sheet["UniqueBack"] for sheet in pile["CustomDeck"].values()] == [False, True]
    for card, each in zip(cards, {each["CardID"]: each for each in held}.values(), strict=True):
        assert each["CustomDeck"].items() <= pile["CustomDeck"].items()
        face, back = card_sides(each, pile)
        assert shows(face, card["front"]) and shows(back, card["rear"])
        assert shows(face, "#ffffff", at=(0.1, 0.1)) and face.height >= 63 / 25.4 * 200


@pytest.mark.parametrize(
    ("size", "more", "shape"),
    [((63, 88), "", 1), ((120, 70), "radius: 3", 0), ((70, 70), "outline: circle", 4)],
)
def test_one_card_is_no_deck_and_has_its_size_and_shape(size, more, shape):
    (card,) = table(painted([{"name": "Ace"}], "{}x{}mm".format(*size), more)).things
    assert (card["Name"], card["Nickname"]) == ("CardCustom", "Ace")
    assert card_size(card) == pytest.approx(size, abs=0.2)
    assert [sheet["Type"] for sheet in card["CustomDeck"].values()] == [shape]
    face, _ = card_sides(card)
    assert shows(face, "#ff0000", at=(0.999, 0.5)) and shows(face, "#ff0000", at=(0.99, 0.99))


def test_several_sources_share_a_table_but_no_ids_and_no_room():
    small = painted([{"name": "A", "count": 2}], "41x63mm", name="small.yaml")
    two = [{"name": "B", "deck": "Day", "front": "#00ff00"}, {"name": "C", "deck": "Night"}]
    save = table(small, painted(two), tile_set({"Ring": RING, "Gun": PISTOL}))
    cards = [each for each in save.things if "CustomDeck" in each]
    assert len({number for each in cards for number in each["CustomDeck"]}) == len(cards) == 3
    assert shows(card_sides(*save.named("B"))[0], "#00ff00")
    ids = re.findall('"GUID": "([0-9a-f]{6})"', json.dumps(save.keys))
    assert len(set(ids)) == len(ids) == len(save.keys["ObjectStates"]) + 2
    shapes = [from_above(each) for each in save.things if each not in cards]
    for each in cards:
        at = shapely.Point(each["Transform"]["posX"] * 25.4, each["Transform"]["posZ"] * -25.4)
        shapes.append(at.buffer(20))
    assert all(a.disjoint(b) for a, b in itertools.combinations(shapes, 2))
    assert all(map(from_above(save.table).contains, shapes))
    assert all(not from_above(save.table).contains(_spot(seat)) for seat in save.seats)


def _spot(thing):
    return shapely.Point(thing["Transform"]["posX"] * 25.4, thing["Transform"]["posZ"] * -25.4)


@pytest.mark.parametrize("hexes", [RING, [(q + 3, 2) for q in range(12)]])
def test_a_tile_is_a_closed_solid_of_true_size_that_turns_about_a_hex(hexes):
    (tile,) = table(tile_set({"Odd": hexes}), "--hex-size", "50").things
    (body,) = bodies(tile["CustomMesh"]["MeshURL"])
    assert body.is_volume
    area = len(hexes) * 50**2 * math.sqrt(3) / 2
    assert body.volume * 25.4**3 == pytest.approx(area * 2, rel=1e-3)
    shape = from_above(tile)
    assert len(shape.interiors) == (hexes is RING)
    assert shape.boundary.distance(_spot(tile)) == pytest.approx(25, abs=0.01)
    assert shape.contains(_spot(tile))
    parts = bodies(tile["CustomMesh"]["ColliderURL"])
    assert len(parts) == len(hexes) and sum(len(part.faces) for part in parts) < 256
    assert all(map(is_convex, parts))
    assert 0.95 < sum(part.volume for part in parts) / body.volume < 1


def test_a_map_lies_as_its_file_says_and_shows_what_is_drawn():
    tile_set({"Gun": PISTOL, "Dot": [(1, 1)]}, hex_size=60)
    laid = [{"name": "Gun", "at": [2, 1], "turn": 1}, {"name": "Dot", "at": [2, 0]}]
    write("map.yaml", json.dumps({"kind": "map", "tileset": "set.yaml", "tiles": laid}))
    save = table("map.yaml")
    (gun,), (dot,) = save.named("Gun"), save.named("Dot")
    # One turn takes q, r to -r, q + r.
    hexes = [(2 - r, 1 + q + r) for q, r in PISTOL]
    origin = np.array(_spot(dot).coords[0]) - centre((3, 1), 60)
    for at in hexes:
        assert from_above(gun).contains(shapely.Point(origin + centre(at, 60)).buffer(29.9))
    snaps = [each["Position"] for each in save.keys["SnapPoints"]]
    found = sorted((each["x"] * 25.4, each["z"] * -25.4) for each in snaps)
    wanted = [origin + centre(at, 60) for at in (*hexes, (3, 1))]
    assert len(found) == 5 and all(min(math.dist(a, b) for a in found) < 0.01 for b in wanted)
    assert vertices(gun)[:, 1].min() == pytest.approx(vertices(save.table)[:, 1].max(), abs=1e-3)

    # Turned back, and then turned over, it shows the tile's two pictures.
    build("map.yaml", "--pieces")
    for name, roll in (("Gun", 0), ("Gun-back", 180)):
        gun["Transform"] |= {"rotY": 180, "rotZ": roll, "posY": 5}
        view = save.from_above(per_inch=40)
        points = vertices(gun)
        west, north = view.pixel(points[:, 0].min(), points[:, 2].max())
        east, south = view.pixel(points[:, 0].max(), points[:, 2].min())
        seen = view.picture.resize((90, 100), box=(west, north, east, south))
        with Image.open(f"output/map-pieces/{name}.png") as own:
            own = np.asarray(own.resize((90, 100)), dtype=int)
        assert np.abs(own[..., :3] - seen)[own[..., 3] == 255].mean() < 6


def test_a_built_in_map_has_its_water_and_bases_and_only_picks_from_it():
    whole = build("map-mid-game", "--one-per-page").names()
    save = table("map-mid-game", "--hex-size", "30", "--ink-saver")
    bases = [each for each in save.things if each["Nickname"].startswith("Base of")]
    tiles = [each for each in save.things if each not in bases]
    assert sorted(each["Nickname"] for each in tiles) == sorted(whole) and "Water" in whole
    shapes = [from_above(each) for each in tiles]
    land = shapely.union_all([shape.buffer(0.01) for shape in shapes])
    assert land.geom_type == "Polygon"
    assert land.area == pytest.approx(sum(shape.area for shape in shapes), rel=2e-3)
    assert bases and all(land.contains(_spot(each)) for each in bases)
    assert np.median(picture(tiles[0]["CustomMesh"]["DiffuseURL"])) > 245
    picked = table("map-mid-game", "--only", "Water", "--hex-size", "30")
    assert len(picked.things) == len(picked.keys["SnapPoints"]) == whole.count("Water")


def test_tokens_are_stacked_and_many_go_in_a_bag():
    cards = [{"name": "Few", "count": 3}, {"name": "Many", "count": 30}]
    save = table(painted(cards, "30x30mm", "outline: hexagon"))
    heights = [vertices(each)[:, 1] for each in save.named("Few")]
    assert len(heights) == 3 and all(a.max() < b.min() for a, b in itertools.pairwise(heights))
    left, top, right, bottom = from_above(save.named("Few")[0]).bounds
    assert (right - left, bottom - top) == pytest.approx((25.98, 30), abs=0.05)
    (bag,) = save.named("Many")
    assert bag["Name"] == "Bag" and len(bag["ContainedObjects"]) == 30


def test_a_folded_pawn_stands():
    (pawn,) = table("ship-pawns", "--only", "Orc ship").things
    width, height, depth = np.ptp(vertices(pawn), axis=0) * 25.4
    assert width == pytest.approx(36, abs=0.01)
    assert math.hypot(height, depth / 2) == pytest.approx(40, abs=0.5) and height > depth
    (collider,) = bodies(pawn["CustomMesh"]["ColliderURL"])
    assert is_convex(collider)
    assert mesh(pawn["CustomMesh"]["MeshURL"]).volume > 0


def test_names_stay_text():
    names = ['[b]Bold[/b] "Ørn" \\ 狼', "[ff0000]Red", "[Boss] {en}"]
    (pile,) = table(painted([{"name": name} for name in names])).things
    shown = [each["Nickname"] for each in pile["ContainedObjects"]]
    assert [each.replace("\u200b", "") for each in shown] == names
    assert not re.search(r"\[/?b\]|\[ff0000\]|\{en\}", "".join(shown)) and "[Boss]" in shown[2]


def test_a_changed_picture_gets_a_new_address_and_the_old_one_is_mentioned():
    def face(front):
        result = build(painted([{"name": "Ace", "front": front}]), "--tabletop", "tts")
        (card,) = Save(result.json["files"][-1]["path"]).things
        return card["CustomDeck"]["1"]["FaceURL"], "leftover" in result.codes

    first, again, changed = face("red"), face("red"), face("green")
    assert first == again and not first[1]
    assert changed[0] != first[0] and changed[1] and face("green")[1]
    local(first[0]).unlink()
    assert not face("green")[1]


def test_hosted_files_are_all_listed_and_all_used():
    base = ["--base-url", "https://example.org/my game/ü%20100%/"]
    result = build(painted([{"name": "A/B", "count": 2}]), "--tabletop", "tts", "--pieces", *base)
    listed = {Path(each["path"]) for each in result.json["files"]}
    assert listed == set(Path("output").glob("*/*")) and result.names(-1) == ["A/B"] * 2
    text = Path("output/deck-tts/deck.json").read_text("utf-8")
    urls = {url.rpartition("/")[::2] for url in re.findall('URL": "(.*)"', text)}
    assert {folder for folder, _ in urls} == {"https://example.org/my%20game/%C3%BC%20100%25"}
    files = {each.name for each in Path("output/deck-tts").iterdir()}
    assert files == {name for _, name in urls} | {"deck.json", "deck.png"}
    with Image.open("output/deck-tts/deck.png") as thumbnail:
        assert thumbnail.size == (256, 256) and shows(thumbnail, "#0000ff")


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--base-url", "https://example.org"], "--tabletop"),
        (["--tabletop", "tts", "--base-url", "example.org"], "https://"),
        (["--tabletop", "tts", "--base-url", "https://example.org/a?dl=1"], "with no ?"),
        (["--tabletop", "tts", "--changed"], "doesn't go with --changed"),
        (["--pieces", "--cut", "svg"], "doesn't go with --cut"),
    ],
)
def test_settings_that_cannot_work_are_refused(args, said):
    result = run("build", "event-cards", *args)
    assert result.status == 2 and said in result.err and not Path("output").exists()
