"""What the Template tab asks of Python."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from printkit.art.cards.boxes import BoxLog
from printkit.art.cards.drawing import draw_cards
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.template import decks, previews
from printkit.editor.template.forms import forms
from printkit.formats.sources import read_source
from printkit.formats.template.boxes import BOX_KEYS, BOX_KINDS
from printkit.model.access import ANYTHING
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.problems import Log
from support.pictures import saved
from support.reading import Pdf
from support.running import build

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
GROUND = {"shape": "rectangle", "fill": "white"}
SQUARE = {"shape": "rectangle", "fill": "$tint", "at": ["10", "10"], "size": ["10", "10"]}
TEXT = {"text": "$text", "at": ["5", "40"], "size": ["53", "30"]}
DECK = """\
kind: cards  # mine
template: look.yaml
cards:
  - {name: Ox, tint: red, text: Short.}
  - {name: Owl, tint: blue, text: %s}
""" % ("Rather longer than the other. " * 6)
BEASTS = """\
Beast,Kind,Health,Effect,How many
Heron,Bird,3,Takes one fish from a lake.,2
Badger,Digger,6,Digs in and stays there.,1
Owl,Bird,2,Sees in the dark of night.,1
"""


def write(**files):
    for name, text in files.items():
        Path("project", ".".join(name.rsplit("_", 1))).write_text(text)


def post(client, route, status=200, **sent):
    answer = client.post(f"/api/template/{route}", json=sent)
    assert answer.status_code == status, answer.json
    return answer.json


def own(client, name):
    """Has the deck's look written out, and saves the deck as the page then holds it."""
    opened = client.post("/api/document", json={"name": name}).json
    before = Path("project", name).read_bytes()
    answer = post(client, "own", name=name, document=opened["document"])
    assert Path("project", name).read_bytes() == before
    document = opened["document"] | answer["changes"]
    client.post(
        "/api/save", json={"name": name, "document": document, "version": opened["version"]}
    )
    return answer["written"]


def follow(client, table, name):
    document = client.get("/api/cards/following", query_string={"name": table}).json["document"]
    client.post("/api/save", json={"name": name, "document": document})


def templates(client, deck):
    return client.get("/api/template/siblings", query_string={"deck": deck}).json["templates"]


def draft(*boxes, deck="deck.yaml", **keys):
    document = {"kind": "template", "boxes": list(boxes), **keys}
    return {"name": "look.yaml", "deck": deck, "document": document}


def picture(answer):
    return Image.open(io.BytesIO(base64.b64decode(answer["art"].partition(",")[2])))


def colour(answer, x, y):
    image = picture(answer).convert("RGB")
    per_mm = image.width / answer["card_size"][0]
    return image.getpixel((round(x * per_mm), round(y * per_mm)))


@pytest.fixture
def decked(client):
    write(deck_yaml=DECK, look_yaml="kind: template\nboxes: []\n")
    return client


def test_the_draft_is_drawn_on_the_chosen_card_and_the_deck_is_read_once(decked, monkeypatch):
    first = post(decked, "preview", **draft(GROUND, SQUARE))
    assert colour(first, 15, 15) == RED and first["names"] == ["Ox", "Owl"]
    assert first["columns"]["tint"] == ["red", "blue"] and first["use"] == "front"
    monkeypatch.setattr(decks, "read_contents", None)
    moved = post(decked, "preview", card=1, **draft(GROUND, SQUARE | {"at": ["30", "1cm"]}))
    assert [colour(moved, 15, 15), colour(moved, 35, 15)] == [WHITE, BLUE]


def test_a_change_to_the_deck_on_disk_shows(decked):
    post(decked, "preview", **draft(SQUARE))
    write(deck_yaml=DECK.replace("tint: red", "tint: blue"))
    assert colour(post(decked, "preview", **draft(SQUARE)), 15, 15) == BLUE


@pytest.mark.parametrize(
    ("faulty", "way"),
    [
        ({"text": "x", "at": ["5", "5"], "font_size": "huge"}, ["boxes", 1, "font_size"]),
        ({"shape": "rectangle", "fill": "$text"}, ["boxes", 1]),
        ({"text": "$text", "size": ["50", "5"]}, ["boxes", 1]),
        ({"image": "nowhere.png"}, ["boxes", 1]),
        ({"shape": "line"}, ["boxes", 1]),
        ({"stack": [{"text": "a"}, {"label": "b"}]}, ["boxes", 1, "stack", 1]),
        ("words", ["boxes", 1]),
    ],
)
def test_a_faulty_box_is_named_and_the_rest_draws(decked, faulty, way):
    answer = post(decked, "preview", **draft(GROUND, faulty, SQUARE))
    assert colour(answer, 15, 15) == RED
    assert way in answer["problems"][0]["ways"]
    assert all(each[1] == 1 for problem in answer["problems"] for each in problem["ways"])
    assert not any("None" in problem["message"] for problem in answer["problems"])


@pytest.mark.parametrize(
    "keys",
    [
        {"like": "gone.yaml"},
        {"like": "look.yaml"},
        {"size": "big"},
        {"fonts": {"mine": {"bold": "a.ttf"}}},
        {"outline": [["0", "0"]]},
        {"back": "none"},
    ],
)
def test_a_fault_in_the_card_as_a_whole_stops_nothing(decked, keys):
    answer = post(decked, "preview", **draft(SQUARE, **keys))
    assert colour(answer, 15, 15) == RED
    assert answer["problems"][0]["ways"][0][0] in keys


def test_a_broken_deck_gives_way_to_a_sample_card(decked):
    write(deck_yaml="kind: cards\ncards: gone.csv\n")
    answer = post(decked, "preview", **draft(SQUARE))
    assert answer["use"] == "sample" and "gone.csv" in answer["problems"][0]["message"]


def test_nothing_outside_the_folder_is_read_or_written(decked):
    Path("outside.yaml").write_text("kind: template\nboxes: [{shape: rectangle, fill: blue}]")
    assert post(decked, "preview", **draft(SQUARE, like="../outside.yaml"))["inherited"] == []
    post(decked, "preview", 403, **draft() | {"name": "../outside.yaml"})
    post(decked, "new", 403, name="../new.yaml")
    post(decked, "own", 403, name="../deck.yaml", document={"kind": "cards", "cards": []})
    sized = decked.get("/api/cards/template-size", query_string={"template": "../outside.yaml"})
    assert sized.status_code == 422


def test_inherited_and_hidden_boxes_are_told_apart(decked):
    write(base_yaml="kind: template\nboxes: [{shape: ellipse}, {text: a, if: name = Owl}]")
    sent = draft(SQUARE | {"unless": "tint = red"}, TEXT, like="base.yaml")
    answer = post(decked, "preview", **sent)
    assert answer["hidden"] == [0]
    assert [
        (each["from"], next(iter(each["keys"])), each["hidden"]) for each in answer["inherited"]
    ] == [
        ("base.yaml", "shape", False),
        ("base.yaml", "text", True),
    ]
    assert {each["from"] for each in post(decked, "preview", side="back", **sent)["inherited"]} == {
        "plain-back"
    }


def test_a_base_is_shown_on_the_cards_of_the_templates_that_are_like_it(decked):
    write(deck_yaml=DECK.replace("look.yaml", "heir.yaml"))
    corner = "{shape: rectangle, fill: blue, size: [5, 5]}"
    write(heir_yaml=f"kind: template\nlike: look.yaml\nboxes: [{corner}]")
    for x in (10, 30):
        answer = post(decked, "preview", **draft(SQUARE | {"at": [str(x), "10"]}))
        assert [colour(answer, 2, 2), colour(answer, x + 5, 15)] == [BLUE, RED]


def test_the_back_and_a_template_that_is_a_back(decked):
    for x in (10, 30):
        back = [GROUND, SQUARE | {"at": [str(x), "10"]}]
        answer = post(decked, "preview", side="back", **draft(TEXT, back=back))
        assert [colour(answer, x + 5, 15), colour(answer, 58 - x, 15)] == [RED, WHITE]
    write(deck_yaml=DECK.replace("template: look", "back: look"))
    answer = post(decked, "preview", **draft(GROUND, SQUARE))
    assert answer["use"] == "back" and colour(answer, 15, 15) == RED
    own(decked, "deck.yaml")
    assert templates(decked, "deck.yaml") == [
        {"name": "deck-template.yaml", "use": "front"},
        {"name": "look.yaml", "use": "back"},
    ]


def test_the_safe_zone_follows_the_outline_in_the_templates_own_measure(decked):
    answer = post(decked, "preview", **draft(GROUND, size="126x176mm", safe_zone="10"))
    xs, ys = zip(*answer["safe"][0], strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == (10, 10, 116, 166)


def test_the_check_finds_the_other_cards_that_no_longer_fit(decked, monkeypatch):
    assert post(decked, "check", **draft(GROUND, TEXT)) == {"problems": [], "next": None}
    tight = draft(GROUND, TEXT | {"size": ["53", "5"]})
    (problem,) = post(decked, "check", **tight)["problems"]
    assert (problem["card"], problem["code"], problem["ways"]) == (
        1,
        "text-overflow",
        [["boxes", 1]],
    )
    monkeypatch.setattr(previews, "_LONGEST_CHECK", -1)
    assert post(decked, "check", **tight) == {"problems": [], "next": 1}
    assert post(decked, "check", card=1, **tight) == {"problems": [problem], "next": None}


def test_the_check_gives_way_to_an_edit(decked, monkeypatch):
    monkeypatch.setattr(previews._EDIT_WAITS, "is_set", lambda: True)
    assert post(decked, "check", **draft(TEXT))["next"] == 0


@pytest.mark.parametrize("built_in", ["", *BUILT_IN_TEMPLATES])
def test_a_new_template_shows_on_a_sample_card_without_a_fault(client, built_in):
    name = post(client, "new", name="mine", copy=built_in)["name"]
    document = client.post("/api/document", json={"name": name}).json["document"]
    answer = post(client, "preview", name=name, document=document)
    assert [each["message"] for each in answer["problems"] if each["level"] == "error"] == []
    assert len(picture(answer).getcolors(10**6)) > 20
    post(client, "new", 409, name="mine.yaml")


def test_every_key_has_a_field_and_a_new_key_gets_one(monkeypatch):
    monkeypatch.setitem(BOX_KINDS["text"].keys, "all_caps", Key(values.FLAG, "Shouts.", False))
    kinds = forms(None, None)["boxes"]
    assert {each["name"] for form in kinds.values() for each in form} == {*BOX_KEYS, "all_caps"}
    (new,) = (each for each in kinds["text"] if each["name"] == "all_caps")
    assert (new["label"], new["control"], new["is_common"]) == ("All caps", "tick", False)


def fronts(source):
    """Each sheet's pixels above the footer, which names the file."""
    pdf = Pdf(build(source).json["files"][0]["path"])
    pages = [pdf.raster(page, per_mm=2).picture for page in range(len(pdf))]
    Path(pdf.path).unlink()
    return [page.crop((0, 0, page.width, page.height * 0.9)).tobytes() for page in pages]


@pytest.mark.parametrize(
    "text",
    [
        None,
        "template: auto\nsize: bridge\ncards: beasts.csv",
        "cards: [{name: Ox, text: Strong.}]",
        "cards: [{name: Ox, text: Strong., speed: 3}]",
    ],
)
def test_a_decks_look_is_written_out_once_and_prints_as_before(client, text):
    write(beasts_csv=BEASTS)
    if text:
        write(d_yaml=f"kind: cards\n{text}\n")
    else:
        follow(client, "beasts.csv", "d.yaml")
    Path("project/d-template.yaml").write_text("in the way")
    before = fronts("project/d.yaml" if text else "project/beasts.csv")
    assert own(client, "d.yaml") == ["d-template-2.yaml"]
    assert fronts("project/d.yaml") == before
    assert Path("project/d-template.yaml").read_text() == "in the way"
    assert own(client, "d.yaml") == []
    using = client.get("/api/template/deck", query_string={"name": "d-template-2.yaml"})
    assert using.json["deck"] == "d.yaml"


def test_each_tab_of_a_deck_gets_a_template(client):
    tabs = {
        "Spells": [{"title": "Zap", "mana": 1, "rules": "Deals one damage to any."}] * 2,
        "Places": [{"place": "Fen", "terrain kind": "Wet", "depth": 4, "rules": "Stop here."}] * 2,
    }
    write(all_json=json.dumps(tabs))
    before = fronts("project/all.json")
    follow(client, "all.json", "all.yaml")
    assert len(own(client, "all.yaml")) == 2 and fronts("project/all.yaml") == before


def test_a_deck_with_a_template_for_each_type_shows_only_that_ones_cards(decked):
    write(deck_yaml=DECK.replace("look.yaml", "$tint.yaml"))
    write(red_yaml="kind: template\nboxes: []", blue_yaml="kind: template\nboxes: []")
    assert own(decked, "deck.yaml") == []
    assert [each["name"] for each in templates(decked, "deck.yaml")] == ["red.yaml", "blue.yaml"]
    assert post(decked, "preview", **draft(SQUARE) | {"name": "blue.yaml"})["names"] == ["Owl"]


def test_a_template_is_tried_on_another_deck_at_its_own_size(decked):
    write(deck_yaml=DECK.replace("look.yaml", "basic"))
    answer = post(decked, "preview", **draft(SQUARE))
    assert answer["use"] == "tried" and colour(answer, 15, 15) == RED
    assert post(decked, "preview", **draft(SQUARE, size="25x25mm"))["card_size"] == [25, 25]


def test_a_fault_that_shows_only_on_decoding_is_blamed_on_its_box_and_card():
    Path("torn.jpg").write_bytes(saved(Image.effect_noise((900, 900), 60), "JPEG")[:-3000])
    Path("deck.csv").write_text("name,text,image\nOx,Strong.,\nOwl,Wise.,torn.jpg\n")
    deck, log = read_source("deck.csv", ANYTHING, Log()).content, BoxLog()
    draw_cards(deck, deck.cards, 0, log)
    (fault,) = (each for each in log.problems if each.code == "bad-image")
    assert [("image" in box.columns, card.name) for box, card in log.blamed[fault]] == [
        (True, "Owl")
    ]
