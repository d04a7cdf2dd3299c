"""Any table as a deck: what each column becomes, and the keys and options that change that."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from printkit.formats.sources import kind_of, read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from support.questions import asked
from support.reading import Pdf
from support.running import DATA, build, deck, run, write
from support.workbooks import workbook

ITEMS = [["Title", "Weight", "Qty", "Effect"], ["Rope", 3, 2, "Climb a wall."]]
MONSTERS = [["Monster", "Fangs", "Text"], ["Wolf", 4, "Bites."]]


def fault(name):
    shutil.copytree(DATA / "faults" / name, ".", dirs_exist_ok=True)


def printed(result):
    return Pdf(result.json["files"][0]["path"]).text()


def said(result, code):
    return [each["message"] for each in result.json["problems"] if each["code"] == code]


def read(path):
    log = Log()
    return read_source(str(path), ANYTHING, log).content, log.problems


def picture(name, size=(850, 500)):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", size, "teal").save(name)


def look(name, text, **keys):
    box = {"text": text, "at": [5, 5], "size": [30, 30]}
    write(name, json.dumps({"kind": "template", "boxes": [box], **keys}))


def test_every_column_prints():
    fault("columns-lost")
    result = build("beasts.csv")
    words = ("Heron", "Bird", "health", "speed", "Takes one fish.", "Patient as a post.")
    assert all(each.lower() in printed(result).lower() for each in words)
    assert result.codes == {"columns"}
    basic = run("build", "beasts.csv", "--template", "basic", "--json")
    assert basic.status == 2 and "--template auto" in said(basic, "unused-column")[0]


def test_a_deck_file_that_names_basic_is_offered_auto():
    fault("columns-lost")
    result = run("build", deck("beasts.csv", template="basic"))
    assert result.status == 2 and "template: auto" in result.err
    assert "Patient" in printed(build(deck("beasts.csv", template="auto")))
    assert build(deck("beasts.csv", hide=["type", "Health", "speed", "flavour"])).codes == set()


@pytest.mark.parametrize("source", ["prompts.csv", "deck.yaml"])
def test_no_column_is_required(source):
    fault("name-required")
    result = build(source)
    assert result.names() == ["Row 2", "Row 3"] and "lowest?" in printed(result)


def test_a_count_is_found_bare_and_under_a_deck():
    fault("count-missed")
    assert len(build("herbs.csv").names()) == len(build(deck("herbs.csv")).names()) == 7


def test_a_cost_is_not_offered_as_the_count_nor_a_stage_as_the_picture():
    fault("wrong-guess")
    for result in (build("sorts.csv"), build(deck("sorts.csv"))):
        assert result.names() == ["Givre", "Braise"]
        assert not any(each in result.err for each in ("count", "image", "Did you mean"))


def test_a_row_never_vanishes_unmentioned():
    fault("row-dropped")
    for source in ("birds.csv", deck("birds.csv")):
        assert build(source).names() == ["Owl", "Row 3", "Jay"]
    hidden = build("birds.csv", "--hide", "kind", "--hide", "saying")
    assert hidden.names() == ["Owl", "Jay"] and "row 3" in said(hidden, "left-out")[0]


def test_a_row_of_blanks_with_a_count_is_that_many_blank_cards():
    cards = write("cards.csv", 'name,text,count\nOwl,"Two\nlines",1\n,,2\n')
    assert build(cards).names() == ["Owl", "Row 3", "Row 3"]


def test_cells_under_no_heading_are_one_message():
    fault("message-flood")
    (problem,) = asked("wide.csv")
    assert problem["line"] == 3 and len(build("wide.csv", "--hide", "column 3").codes) == 1


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        ("Titel;Art;Kosten;Anzahl\nA;Tier;2;3\nB;Tier;1;1", "name type cost count"),
        ("Nombre,Tipo,Coste,Efecto\nA,Ave,2,Roba.", "name type cost text"),
        ("Quantité,Carte,Ambiance\n3,A,Il pleut.\n1,B,Il neige.", "count name flavour"),
        ("@count,[Title],rulesText\n2,A,Draw.", "count name text"),
        ("Duplication,Beast,Power\n2,Ox,Take a card from the pile", "count name text"),
        ("name,jewel count,# of cards,card #\nA,4,2,1\nB,4,1,2", "name stat count footer"),
        ("name,Number,hp\nA,1,1\nB,2,1\nC,1,1\nD,2,1", "name stat stat"),
        ("name,amount,hp\nLoan,500,1\nFine,-20,1", "name stat stat"),
        ("name,color,ink\nA,red,x\nB,#123456,y", "name colour stat"),
        ("name,color\nA,spades\nB,hearts", "name stat"),
        ("front,back\nchien,dog\nchat,cat", "name text"),
    ],
)
def test_a_role_is_guessed_from_heading_and_values(table, roles):
    _, problems = read(write("cards.csv", table))
    (note,) = (each.message for each in problems if each.code == "columns")
    headings = table.split("\n")[0].replace(";", ",").split(",")
    uses = note.split(": ", 1)[1].split(". ")[0].split("; ")
    found = [next(use for use in uses if f'"{each}"' in use).split()[-1] for each in headings]
    assert found == roles.split()


def test_column_and_hide_change_the_guesses():
    cards = write("cards.csv", "name,Alias,Stock,Secret\nOwl,Hoot,2,Hush\n")
    result = build(cards, "--column", "title=alias", "--column", "count=Stock", "--hide", "secret")
    assert result.names() == ["Hoot"] * 2
    assert "Owl" in printed(result) and "Hush" not in printed(result)
    assert build(deck("cards.csv", columns={"name": "Alias"})).names() == ["Hoot"]
    assert 'mean "Stock"' in run("build", cards, "--hide", "stok").err
    assert 'mean "count"' in run("build", cards, "--column", "cuont=Stock").err


def test_column_and_kind_settle_tiles_and_cards():
    land = write("land.csv", "Place,Ground\nRidge,high\n")
    options = "--column", "terrain=Ground", "--column", "tile=Place"
    (tile,) = build(land, *options).pages()[0]
    assert (tile["name"], len(tile["outline"])) == ("Ridge", 6)
    both = write("both.csv", "terrain,effect\nhigh,Draw one.\n")
    assert "Draw one." in printed(build(both))
    assert len(build(both, "--kind", "tiles").pages()[0][0]["outline"]) == 6
    plain = write("plain.csv", "name,terrain\nRidge,high\n")
    assert len(build(plain, "--kind", "cards").pages()[0][0]["outline"]) == 4


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Beast;Fangs\nOwl;2\nJay;3", ["Owl", "Jay"]),
        ("My beasts, mark 2\nBeast,Fangs,Home\nOwl,2,Barn\nJay,3,Oak", ["Owl", "Jay"]),
        ("Beast\tSaying\nOwl\tWho, me?\nJay\tYes, you.", ["Owl", "Jay"]),
        ("Owl;2;Hoots at night, and hunts.\nJay;3;Scolds all day.", ["Owl", "Jay"]),
        ("id:beast:homes\n1:Owl:barn;oak\n2:Jay:oak;elm", ["Owl", "Jay"]),
        ("Beast,Copies\nOwl,2\nJay,1\nTotal,3", ["Owl", "Jay"]),
        ("Saying,Beast\nIt hoots.,Owl\nIt scolds.,Jay\nIt sings.,Tit", ["Owl", "Jay", "Tit"]),
        ("```csv\nBeast,Fangs\nOwl,2\n```\n", ["Owl"]),
        ("Owl\nJay\nTit", ["Owl", "Jay", "Tit"]),
        ("Who goes there, friend or foe?\nWhy is the sky blue?", ["Row 1", "Row 2"]),
        ("Beast,Sort,Fangs\nTitle,Card,2\nJay,Attack,3", ["Title", "Jay"]),
        ('name\tflavour\nOwl\t"Who?" it said.', ["Owl"]),
        ("name,text\nOwl,Hoots.\nName,Cost,Text\nJay,2,Scolds.", ["Owl", "Jay"]),
    ],
)
def test_the_header_and_separator_are_found_without_known_headings(text, names):
    assert [card.name for card in read(write("cards.csv", text))[0].cards] == names


def test_each_tab_is_a_deck_on_sheets_of_its_own():
    fault("workbook-tabs")
    for options in ([], ["--sheet", "rides", "--sheet", "Snacks"]):
        pages = build("fair.xlsx", *options).pages()
        assert [[each["name"] for each in page] for page in pages] == [
            ["Carousel", "Swing"],
            ["Toffee"],
        ]


def test_json_is_read_bare_and_under_a_deck():
    fault("json-yaml-list")
    assert build("moths.json").names() == build("deck.yaml").names() == ["Ermine"] * 2 + ["Hawk"]
    assert kind_of(Path("moths.json"), ANYTHING) == "cards"
    assert kind_of(write("ci.yaml", "jobs: {test: {run: make}}"), ANYTHING) is None


OWL, JAY = {"name": "Owl", "text": "Hoot"}, {"name": "Jay", "text": "Scold"}


@pytest.mark.parametrize("suffix", ["json", "yaml"])
@pytest.mark.parametrize(
    "data",
    [
        {"name": ["Owl", "Jay"], "text": ["Hoot", "Scold"], "kind": ["a", "b"]},
        {"Owl": {"text": "Hoot"}, "Jay": {"text": "Scold"}},
        {"Owl": "Hoot", "Jay": "Scold"},
        {"0": OWL, "1": JAY},
        {"name": "Birds", "version": 2, "cards": [OWL, JAY]},
        {"version": 2, "tags": ["small"], "birds": [OWL, JAY]},
        {"format": "standard", "rules": "Play.", "cards": [OWL, JAY]},
        {"night": [OWL], "day": [JAY]},
        {"night": {"Owl": {"text": "Hoot"}}, "day": {"Jay": {"text": "Scold"}}},
        [{"name": "Night", "cards": [OWL]}, {"name": "Day", "cards": [JAY]}],
        [{"Owl": {"text": "Hoot"}}, {"Jay": {"text": "Scold"}}],
        [["name", "text"], ["Owl", "Hoot"], ["Jay", "Scold"]],
    ],
)
def test_every_usual_shape_of_data_gives_the_same_cards(data, suffix):
    cards = read(write(f"birds.{suffix}", json.dumps(data, indent=1)))[0].cards
    assert [(card.name, card.cells["text"]) for card in cards] == [
        ("Owl", "Hoot"),
        ("Jay", "Scold"),
    ]


def test_nested_values_become_cells_as_typed():
    text = """[\n\t{"name": "Owl \\ud83e\\udd89", "tags": ["a", "b"],
        "cost": {"gold": 2, "Wood": 1},
        "stats": {"hp": 1.10}, "loot": {"gems": 3}, "lore": null}]"""
    (card,) = read(write("birds.json", text))[0].cards
    cells = {"tags": "a, b", "cost": "gold 2, Wood 1", "hp": "1.10", "loot gems": "3"}
    assert card.cells == cells | {"name": "Owl 🦉", "deck": "birds"} and card.place.line == 2


def test_json_may_have_comments_and_spare_commas():
    text = '// birds\n[{"name": "Owl // ,]", "cost": 1,},]'
    assert build(write("birds.json", text)).names() == ["Owl // ,]"]
    assert ":2: error: This is not valid JSON" in run("build", write("bad.json", "[\n{")).err


def test_a_table_with_nothing_to_lay_out_is_blank_cards_or_none():
    write("blank.csv", "Beast,Copies\n,2\n")
    write("none.csv", "Beast,Cost\n")
    for options in ([], ["--template", "auto"]):
        assert build("blank.csv", *options).names() == ["Row 2"] * 2
        assert "nothing to print" in run("build", "none.csv", *options).err


def test_a_scripts_lists_are_columns():
    script = write("deck.txt", "CARDSIZE=6,9\n[title]=Owl|Jay|Tit\n[cost]=1|2\n")
    cards = read(script)[0].cards
    assert [(card.name, card.cells["cost"]) for card in cards] == [
        ("Owl", "1"),
        ("Jay", "2"),
        ("Tit", "1"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cards: birds.csv",
        "size: tarot\ncards: [{name: Owl}]",
        "tiles: [{name: Ridge}]",
        "boxes: [{text: $name}]",
    ],
)
def test_a_file_that_forgot_its_kind_is_told_so(text):
    assert "doesn't say what kind" in run("build", write("mine.yaml", text)).err


def test_a_template_column_gives_each_card_its_look():
    fault("per-row-look")
    hammer, storm = read("mixed.csv")[0].cards
    assert hammer.template is None and Path(storm.template.place.file).stem == "event"
    assert build("mixed.csv").codes == set()
    lossy = build(write("lossy.csv", "name,template,lore\nStorm,event,Wet.\nOx,,Big.\n"))
    assert '"lore": row 2' in said(lossy, "unused-column")[0]
    slip = run("build", write("slip.csv", "name,template\nHammer,basic\nStorm,evnt\n"), "--json")
    assert 'mean "event"' in said(slip, "missing-template")[0] and slip.status == 2


def test_a_template_follows_from_a_column_and_so_do_values():
    look("spell.yaml", "$name casts $word")
    look("beast.yaml", "$name roars $word")
    write("cards.csv", "name,type,word\nFrost,Spell,\nFire,Spell,own\nOx,Beast,\n")
    by = {"type": {"spell": {"word": "zap"}, "Beast": {"word": "moo"}}}
    result = build(deck("cards.csv", template="$type.yaml", by=by))
    assert all(each in printed(result) for each in ("Frost casts zap", "casts own", "Ox roars"))
    by["type"]["Baest"] = by["type"].pop("Beast")
    result = run("build", deck("cards.csv", template="$type.yaml", by=by), "--json")
    assert result.status == 2 and result.codes == {"unused-value"}


def test_a_picture_that_by_names_is_beside_the_deck():
    picture("art/spell.png")
    write("data/cards.csv", "name,type\nFrost,Spell\n")
    by = {"type": {"Spell": {"image": "art/spell.png", "back": "art/spell.png"}}}
    assert "bad-image" not in build(deck("data/cards.csv", by=by), "--backs", "long-edge").codes


def test_number_and_total_count_the_rows_that_print():
    look("look.yaml", "$name $number/$total")
    cards = [{"name": "A", "count": 3}, {"name": "B", "count": 0}, {"name": "C"}]
    assert "C 2/2" in printed(build(deck(cards, template="look.yaml"), "--only", "C"))
    assert "A 9/1" in printed(build(deck([{"name": "A", "number": 9}], template="look.yaml")))


def test_a_templates_size_is_taken_or_refused():
    look("look.yaml", "$name", size="40x50mm")
    cards = [{"name": "A"}]
    result = run("build", deck(cards, template="look.yaml"), "--json")
    assert result.status == 2 and result.codes == {"stretched"}
    look("near.yaml", "$name", size="63.5x88.9mm")
    assert build(deck(cards, template="near.yaml")).codes == {"stretched"}
    assert build(deck(cards, template="look.yaml", size="poker")).codes == set()
    assert read(deck(cards, template="look.yaml", size="template"))[0].size == (40, 50)


def test_markup_is_rich_for_a_bare_file_and_either_way_is_noted():
    cards = write("cards.csv", "name,text\nMist,*Grey*\n")
    bare, own = build(cards), build(deck("cards.csv"))
    assert "*" not in printed(bare) and "--markup basic" in said(bare, "markup")[0]
    assert "*Grey*" in printed(own) and "markup: rich" in said(own, "markup")[0]
    for options in (["--markup", "basic"], ["--template", "basic"]):
        result = build(cards, *options)
        assert "*Grey*" in printed(result) and result.codes == set()


def test_a_picture_that_basic_would_show_small_gets_auto():
    picture("wide.png")
    picture("tall.png", (700, 1000))
    assert build(write("a.csv", "name,image,text\nA,wide.png,Go.\n")).codes == set()
    assert build(write("b.csv", "name,image,text\nA,tall.png,Go.\n")).codes == {"columns"}


def test_art_that_is_still_to_come_is_warned_of():
    picture("a.png")
    result = build(write("cards.csv", "name,image\nA,a.png\nB,b.png\nC,c.png\n"))
    assert len(result.names()) == 3 and '"b.png" and "c.png"' in said(result, "missing-picture")[0]
    assert run("build", deck("cards.csv")).status == 1
    assert build(deck("cards.csv", missing_pictures="blank")).codes == {"missing-picture"}


@pytest.mark.parametrize(
    "text",
    [
        None,
        "name,text,Qty\nOwl,*Hoots*,2\n",
        "Beast,Cost {gold},Fee $,Copies,Art,Frame\nOwl,2,1,2,a.png,x.png\nJay,3,1,1,b.png,x.png\n",
        "Owl;2;Hoots at night, and hunts.\nJay;3;Scolds all day.",
    ],
)
def test_init_writes_a_deck_that_prints_the_same(text):
    picture("a.png")
    source = (
        write("cards.csv", text) if text else workbook("game.xlsx", Items=ITEMS, Monsters=MONSTERS)
    )
    assert run("init", "mine", "--from", source).status == 0
    bare, own = build(source), build("mine/deck.yaml")
    assert own.pages() == bare.pages() and printed(own) == printed(bare)
    assert own.codes <= bare.codes and "missing-column" not in bare.codes
