"""Users' own templates, fonts, icons and pictures, and the checks made before paper."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import shapely
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from printkit.cli import reporting
from printkit.formats.json_schemas import json_schemas
from printkit.model.bundled import BUILT_INS
from support.reading import Pdf, placing, polygon
from support.running import ROOT, build, deck, run, tile_set, write

RING = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
MAGENTA = (255, 0, 255)


def template(*boxes, name="look.yaml", **keys):
    return str(write(name, json.dumps({"kind": "template", "boxes": boxes, **keys})))


def picture(name, size=(900, 900), colour=MAGENTA):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name)
    return name


def block_font(path, letters, cff=False, width=800):
    """Every letter is a solid block."""
    builder, names = FontBuilder(1000, isTTF=not cff), [".notdef", "space", "block"]
    glyphs = {}
    for name in names:
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        if name == "block":
            pen.moveTo((0, 0))
            for corner in ((0, 700), (width, 700), (width, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space"} | {ord(letter): "block" for letter in letters})
    builder.setupCFF("Block", {}, glyphs, {}) if cff else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)
    return path


def ink(result, index=0, name="deck"):
    """In mm², inside a card."""
    card = polygon(result.pages()[0][index]).buffer(-1)
    return (Pdf(f"output/{name}.pdf").raster(per_mm=10).within(card) < 128).sum() / 100


BIG = {"text": "$name", "at": [5, 5], "size": [53, 40], "font_size": 72}
BLOCK = 25.4**2 * 0.7 * 0.8


@pytest.mark.parametrize(
    ("count", "pages"), [(1, [1]), (8, [8]), (9, [9]), (10, [9, 1]), (18, [9, 9])]
)
def test_page_boundaries(count, pages):
    result = build(write("deck.csv", "name\n" + "".join(f"Card {n}\n" for n in range(count))))
    assert list(map(len, result.pages())) == pages and len(Pdf("output/deck.pdf")) == len(pages)


def test_no_cards_is_status_2_and_no_file():
    assert (
        run("build", deck([{"name": "A", "count": 0}])).status == 2 and not Path("output").exists()
    )


def test_a_template_places_any_column_and_takes_a_colour_from_one():
    look = template(
        {"shape": "rectangle", "fill": "$tint"}, BIG | {"text": "$flavour_text", "font_size": 12}
    )
    write("cards.csv", "Title,Tint,Flavour Text\nA,#ff00ff,Hark")
    result = build(deck("cards.csv", template=look, size="Mini European"))
    card, pdf = polygon(result.pages()[0][0]), Pdf("output/deck.pdf")
    assert card.area == pytest.approx(44 * 68) and "Hark" in pdf.text() and result.codes == set()
    assert pdf.raster().colour(*card.centroid.coords[0]) == MAGENTA


def test_a_misspelt_column_in_a_template_is_reported():
    look = template(BIG | {"text": "$txet"})
    result = run("build", deck([{"name": "A", "text": "b"}], template=look))
    assert 'look.yaml:1: error: The cards have no column "txet". Did you mean "text"?' in result.err


@pytest.mark.parametrize("cff", [False, True])
def test_a_decks_own_font_prints_and_stays_searchable(cff):
    fonts = {"own": block_font("type/own.otf", "A", cff)}
    result = build(deck([{"name": "A"}], template=template(BIG | {"font": "own"}), fonts=fonts))
    assert ink(result) == pytest.approx(BLOCK, rel=0.03) and Pdf(
        "output/deck.pdf"
    ).text().startswith("A")


def test_two_fonts_with_one_postscript_name_stay_two():
    fonts = {"wide": block_font("a.ttf", "A"), "thin": block_font("b.ttf", "A", width=200)}
    look = template(BIG | {"font": "wide"}, BIG | {"font": "thin", "at": [5, 45]})
    assert ink(build(deck([{"name": "A"}], template=look, fonts=fonts))) == pytest.approx(
        1.25 * BLOCK, rel=0.03
    )


def test_a_letter_falls_back_to_the_bundled_fonts_before_the_decks():
    fonts = {"own": block_font("own.ttf", "A"), "spare": block_font("spare.ttf", "B한")}
    result = build(deck([{"name": "AB한"}], template=template(BIG | {"font": "own"}), fonts=fonts))
    assert "(latin capital letter b), so Source Sans 3 prints" in result.err
    assert "(hangul syllable han), so Block prints" in result.err


@pytest.mark.skipif(sys.platform != "linux", reason="hides the computer's fonts by XDG's variables")
def test_a_letter_falls_back_to_an_installed_font_or_is_refused():
    deck([{"name": "한"}], template=template(BIG))
    here = {name: str(Path.cwd()) for name in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS")}
    command = [sys.executable, "-m", "printkit", "build", "deck.yaml"]
    without = subprocess.run(command, env=os.environ | here, capture_output=True, text=True)
    block_font("fonts/korean.otf", "한", cff=True)
    installed = subprocess.run(command, env=os.environ | here, capture_output=True, text=True)
    assert without.returncode == 1 and "U+D55C" in without.stderr
    assert installed.returncode == 0 and "so Block prints" in installed.stderr
    assert "한" in Pdf("output/deck.pdf").text()


def test_every_fault_is_named_with_its_line_and_card_in_one_run():
    picture("small.png", (51, 30))
    rows = ["Wide," + "W" * 60 + ",", "Private,\uf8f0,", "Lost,,gone.png", "Blurred,,small.png"]
    table = write("deck.csv", "\n".join(["name,text,image", *rows]))
    result = run("check", table, "--missing-pictures", "refuse", "--json")
    found = [(p["line"], p["code"], p["message"].split('"')[1]) for p in result.json["problems"]]
    assert result.status == 1 and found == [
        (2, "text-overflow", "Wide"),
        (3, "no-glyph", "Private"),
        (4, "bad-image", "Lost"),
        (5, "low-resolution", "Blurred"),
    ]


@pytest.mark.parametrize(("x", "codes"), [(4, set()), (1, {"safe-zone"}), (-2, {"off-card"})])
@pytest.mark.parametrize("box", [{"text": "$name"}, {"icon": "gold"}])
def test_text_and_icons_keep_inside_the_safe_zone(box, x, codes):
    look = template(box | {"at": [x, 20], "size": [8, 8]})
    assert run("check", deck([{"name": "A"}], template=look), "--json").codes == codes


def test_a_picture_is_stored_once_at_print_resolution_and_a_moved_project_still_finds_it():
    picture("game/Art/Ship.PNG", (4000, 3000))
    picture("game/Art/gem.png", colour="lime")
    write(
        "game/data/cards.csv",
        "name,text,image\n" + "".join(f"C{n},{{gem}},..\\art\\ship.png\n" for n in range(12)),
    )
    deck("data\\cards.csv", name="game/deck.yaml", icons={"gem": "art/gem.png"})
    shutil.move("game", "moved here")
    assert build("moved here/deck.yaml").codes == set()
    pdf = Pdf("output/deck.pdf")
    assert Path(pdf.path).read_bytes().count(b"/Subtype /Image") == 2
    assert max(each.image.width for each in pdf.structure.pages[0].images) == round(51 / 25.4 * 300)
    assert (pdf.raster().rgb == (0, 255, 0)).all(2).sum() > 9 * 100


def test_a_picture_over_the_pixel_limit_is_refused():
    Image.new("1", (10_000, 9_000)).save("huge.png")
    assert (
        "limit of 80 million pixels" in run("check", deck([{"name": "A", "image": "huge.png"}])).err
    )


def test_a_picture_on_a_hex_is_clipped_to_it_and_stays_inside_the_border():
    hexes = [
        {"at": [0, 0], "terrain": "low", "image": picture("own.png")},
        {"at": [1, 0], "terrain": "high"},
    ]
    own = write("set.yaml", json.dumps({"kind": "tiles", "tiles": [{"name": "A", "hexes": hexes}]}))
    ((tile,),) = build(own, "--bleed", "3").pages()
    raster = Pdf("output/set.pdf").raster()
    spots = shapely.points(
        *(each / raster.per_mm for each in (raster.rgb == MAGENTA).all(2).nonzero()[::-1])
    )
    pair = placing(tile, [(0, 0), (1, 0)], 75)[0]
    shares = sorted(shapely.contains(each.buffer(-0.5), spots).mean() for each in pair)
    assert shares[0] == 0 and shares[1] > 0.8
    assert shapely.distance(polygon(tile).buffer(-3), spots).max() == 0


@pytest.mark.parametrize("size", [20, 45])
def test_a_ring_has_a_hole_and_a_planet_of_an_odd_size_is_warned_of(size):
    result = build(tile_set({"Ring": RING, "Dot": [(0, 0)]}, hex_size=size))
    (ring,) = [piece for piece in result.pages()[0] if piece["name"] == "Ring"]
    hole = shapely.Polygon(ring["holes"][0])
    assert hole.area == pytest.approx(size**2 * 3**0.5 / 2, rel=1e-3)
    assert Pdf("output/set.pdf").raster().at(*hole.centroid.coords[0]) == 255
    assert [problem["code"] for problem in result.json["problems"]] == ["odd-size"] * 2


def test_a_tile_that_can_never_connect_is_warned_of():
    rows = (
        "tile,q,r,terrain\nA,0,0,low\nA,1,0,low\nB,0,0,low\nB,1,0,island\nC,0,0,high\nC,1,0,swamp"
    )
    (problem,) = build(write("set.csv", rows)).json["problems"]
    assert (problem["code"], problem["line"]) == ("never-connects", 6)


def test_a_new_project_builds_as_it_is_and_is_never_overwritten():
    assert run("init", "game").status == 0
    assert build("game/tiles.yaml", "game/deck.yaml", "game/map.yaml").codes == set()
    write("game/deck.yaml", "mine")
    Path("game/map.yaml").unlink()
    assert run("init", "game").status == 2
    assert Path("game/deck.yaml").read_text() == "mine" and not Path("game/map.yaml").exists()


def test_a_built_in_copied_out_prints_the_same():
    run("init", "game", *(word for name in BUILT_INS for word in ("--from", name)))
    assert run("check", *(f"game/{name}.yaml" for name in BUILT_INS), "--json").codes == set()
    build("game/ship-pawns.yaml", "-o", "copy")
    build("ship-pawns")
    assert Path("copy/ship-pawns.pdf").read_bytes() == Path("output/ship-pawns.pdf").read_bytes()


BOXES = "kind: template\nboxes: [{text: MINE, at: [5, 5], size: [50, 10]}]"
CARDS = "kind: cards\ncards: [{name: Storm, text: Rains.}]\n"
TILES = "kind: tiles\ntiles: [{name: A, hexes: [{at: [0, 0], terrain: low}]}]\n"


@pytest.mark.parametrize(
    ("name", "own", "naming"),
    [
        ("event", BOXES, f"{CARDS}template: event"),
        ("plain-back", BOXES, f"{CARDS}back: plain-back"),
        ("battlefield", TILES, "kind: tiles\ninclude: battlefield"),
        ("battlefield", TILES, "kind: map\ntileset: battlefield\ntiles: [{name: A, at: [0, 0]}]"),
        ("battlefield", "kind: game\nlike: battlefield\nname: Mine", f"{TILES}rules: battlefield"),
    ],
)
def test_a_built_in_name_that_could_mean_ones_own_file_stops_the_build(name, own, naming):
    write(f"{name}.yaml", own)
    result = run("build", write("mine.yaml", naming), "--json")
    assert result.status == 2 and "shadowed" in result.codes and not Path("output").exists()
    write("mine.yaml", naming.replace(name, f"{name}.yaml"))
    assert "shadowed" not in run("check", "mine.yaml", "--json").codes


def test_a_source_of_any_kind_shadows_a_built_in():
    write("ship-pawns.yaml", TILES)
    result = run("build", "ship-pawns", "--json")
    assert (result.status, result.codes) == (2, {"shadowed"})


def test_an_unedited_copy_or_a_file_of_another_kind_stops_nothing():
    deck = write("mine.yaml", f"{CARDS}template: event")
    run("init", ".", "--from", "event")
    assert "shadowed" in build(deck).codes
    write("event.yaml", CARDS)
    assert "shadowed" not in build(deck).codes


@pytest.mark.parametrize(
    "file", sorted((ROOT / "layouts").rglob("*.yaml")), ids=lambda file: file.stem
)
def test_the_json_schemas_accept_every_shipped_file_and_no_unknown_key(file):
    document = yaml.safe_load(file.read_text("utf-8"))
    validator = jsonschema.Draft7Validator(json.loads(json_schemas()[f"{document['kind']}.json"]))
    validator.validate(document)
    assert not validator.is_valid(document | {"misspelt": 1})


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_stage_shows_a_progress_bar_on_a_terminal_only(terminal, monkeypatch, capsys):
    monkeypatch.setattr(reporting, "PATIENCE", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(reporting.with_bar("abcd", "Spelling")) == list("abcd")
    assert ("100%" in capsys.readouterr().err) == terminal


def test_a_tile_far_from_its_own_origin_prints_whole_on_both_sides():
    far = {
        "name": "Far",
        "count": 4,
        "hexes": [{"at": [q, 99], "terrain": "low"} for q in (98, 99)],
    }
    result = build(
        write("set.yaml", json.dumps({"kind": "tiles", "tiles": [far]})), "--backs", "long-edge"
    )
    for page in (0, 1):
        raster = Pdf("output/set.pdf").raster(page)
        assert all(raster.within(polygon(each)).mean() < 150 for each in result.pages()[page])
