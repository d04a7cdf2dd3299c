"""Tables as designers keep them, and decks that have drifted from their spreadsheets."""

import json
from pathlib import Path

import pytest
import yaml
from PIL import Image

from printkit.formats.auto_layout.kind_styles import styles_of
from support.reading import Pdf
from support.running import build, run, write
from support.workbooks import workbook

BEASTS = [["Beast", "Clan", "Effect", "Qty"], ["Heron", "Wader", "Takes one fish.", 2]]
OMENS = [["Omen", "Effect"], ["Comet", "Draw two cards."]]
BOX = {"text": "$name", "at": [5, 5], "size": [40, 20]}


def printed(result):
    return " ".join(Pdf(result.json["files"][0]["path"]).text().split())


def said(result, code):
    return " ".join(each["message"] for each in result.json["problems"] if each["code"] == code)


def save(name, kind, **keys):
    Path(name).parent.mkdir(exist_ok=True)
    return write(name, json.dumps({"kind": kind, **keys}, indent=1))


def picture(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (750, 1050), "teal").save(name)


def started(source, *options):
    result = run("init", "game", "--from", source, *options)
    assert result.status == 0, result.err
    return yaml.safe_load(Path("game/deck.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("table", "guess"),
    [
        ("text,mood\nA fog,CALM\nA gale,WILD\nA lull,CALM\nA dawn,GLAD\n", '"mood" as stat'),
        ("label,item-count\nOak,3\nElm,3\n", '"item-count" as count'),
        ("name,max_copies\nOak,3\nElm,1\n", '"max_copies" as stat'),
        ("name,hp,glow\nOak,1,#00000000\nElm,2,#D6A23A80\n", '"glow" is left out'),
        ('name,does\nOak,"[[""draw"", 2]]"\n', '"does" is left out'),
        ("name,hp,text,text_fr\nOak,1,Shade.,Ombre.\n", '"text_fr" is left out'),
        ("title_pt,hp,title_en,text_pt,text_en\nOlmo,1,Elm,Sombra.,Shade.\n", '"title_pt" as name'),
        ("name,hp,text_pt,text_en\nOlmo,1,Sombra.,Shade.\n", '"text_en" is left out'),
        ("name_en,name_fr,type,level\nElm,Orme,Tree,1\n", '"name_fr" and "level" as stat'),
        ("name,credits,hp\nOak,2,1\nElm,1,1\n", '"credits" and "hp" as stat'),
        ("name,hp,textcolor\nOak,1,light\n", '"textcolor" is left out'),
        ("name,hp,Card size\nOak,1,Huge\n", '"Card size" as stat'),
        ("id,name,Qty\n1,Oak,2\n2,Oak,2\n3,Elm,1\n", '"Qty" is left out'),
        ("id,name,Qty\n1,Oak,2\n2,Oak,2\n3,Elm,3\n", '"Qty" as count'),
        ("name,displayName\nold_oak,Old Oak\n", '"name" as footer; "displayName" as name'),
        ("name,hp,Iterations\nOak,1,3\n", '"Iterations" as count'),
        ("name,hp,@template\nOak,1,../looks/tree.html\n", '"@template" is left out'),
        ("name,hp,\nOak,1,74\nElm,1,95\nAsh,1,62\n" + "Yew,1,\n", '"column 3" as stat'),
        ("1,S,,Oak\n2,S,,Oak\n3,S,B,Old Elm\n4,W,C,Ash\n5,W,,Yew\n", '"column 4" as name'),
        ("name,hp,Designer notes\nOak,1,weak?\n", '"Designer notes" is left out'),
    ],
)
def test_guesses(table, guess):
    assert guess in said(build(write("trees.csv", table)), "columns")


def test_headings_and_missing_pictures_print_as_words():
    text = printed(build(write("a.csv", "art,costGems,num_players\nart/_old_oak.svg,12345,2\n")))
    assert "Old oak" in text and "num players" in text and ".svg" not in text
    assert "cost gems" in text


def test_a_chosen_cost_has_the_badge_and_another_called_cost_still_prints():
    table = write("a.csv", "name,Cost,Bloodthirstiness,text\nOak,71,83,Gives shade.\n")
    text = printed(build(table, "--column", "cost=Bloodthirstiness"))
    assert text.index("83") < text.index("Gives") < text.index("71")


def test_comments_are_no_cards():
    result = build(write("a.csv", "id,name,hp\n# Trees,,\n1,Oak,2\n"))
    assert "Trees" not in printed(result) and "row 2" in said(result, "left-out")


def test_a_heading_over_a_group_is_no_card_but_an_unfinished_card_is():
    table = "name,hp,qty\nTrees,,\nOak,2,1\nElm,1,1\n,,\nHerbs,,\nRue,1,1\nDill,1,1\n"
    result = build(write("a.csv", table))
    assert "Herbs" not in printed(result) and "rows 2 and 6" in said(result, "left-out")
    unfinished = "name,hp,qty\nOak,2,1\nElm,1,1\nYew,,\nRue,1,1\n"
    assert "Yew" in printed(build(write("a.csv", unfinished)))


def test_numbered_lines_print_without_their_headings():
    text = printed(build(write("a.csv", "name,line1,line2,line3\nOak,Gives shade,to all,below\n")))
    assert "Gives shade to all below" in text


def test_text_under_a_languages_key_prints_without_the_key():
    card = {"name": {"en": "Oak"}, "text": {"en": "Gives shade."}}
    assert "Oak Gives shade." in printed(build(write("a.json", json.dumps([card]))))


def test_another_programs_tags_are_mentioned():
    result = build(write("a.csv", "name,hp,text\nOak,1,Shade.\nElm,2,[x]Tall[/x]\n"))
    assert "[x]Tall[/x]" in printed(result) and "row 3" in said(result, "tags")


def test_letters_that_no_font_has_are_one_message():
    rows = "".join(f"Oak {n},{chr(0x10FF00 + n) * (n + 1)}{chr(0x10FE00)}\n" for n in range(9))
    result = run("build", write("a.csv", f"name,text\n{rows}"))
    assert result.err.count("[no-glyph]") == 1 and "first of 9" in result.err


def test_a_types_look_ignores_the_rows_above():
    kinds = ["Wader", "Diver", "Glider"]
    assert styles_of(kinds) == styles_of(kinds[::-1])
    assert styles_of(kinds).items() <= styles_of(["Burrower", *kinds]).items()


def test_init_writes_its_options_and_only_the_guesses_that_need_keeping():
    book = workbook("marsh.xlsx", Beasts=BEASTS, Omens=OMENS)
    keys = started(book, "--sheet", "Beasts", "--hide", "Clan", "--markup", "basic")
    assert (keys["sheet"], keys["hide"], keys["markup"]) == ("Beasts", "Clan", "basic")
    assert keys["columns"] == {"name": "Beast"}
    result = build("game/deck.yaml")
    assert printed(result).count("Heron") == 2 and "Wader" not in printed(result)
    assert '"Omens" is not under sheet' in said(result, "left-out")


def test_the_remedy_names_the_template_that_applies():
    started(workbook("marsh.xlsx", Beasts=BEASTS, Omens=OMENS))
    workbook("marsh.xlsx", Beasts=BEASTS, Omens=[[*OMENS[0], "Turns"], [*OMENS[1], 3]])
    deck = Path("game/deck.yaml")
    for old, new in (("", ""), ("template: template.yaml", "template: auto")):
        deck.write_text(deck.read_text().replace(old, new))
        result = build(deck)
        assert "template-2.yaml" in said(result, "unused-column")
        assert "Turns" not in said(result, "columns")
    deck.write_text(deck.read_text().replace("template-2.yaml", "auto"))
    assert "Turns" in printed(build(deck))


def test_a_decks_lines_are_blamed_when_the_workbook_changes():
    started(workbook("marsh.xlsx", Beasts=BEASTS, Omens=OMENS))
    workbook("marsh.xlsx", Beasts=BEASTS)
    result = build("game/deck.yaml")
    assert result.status == 0
    assert {each["file"] for each in result.json["problems"] if each["level"] != "note"} == {
        "game/deck.yaml"
    }
    assert '"Omen"' in said(result, "missing-column") and '"omens"' in said(result, "unused-value")


def refused(file):
    result = run("build", file, "--json")
    assert result.status == 2
    return result


def test_a_mistyped_type_and_a_renamed_column_are_errors():
    started(write("a.csv", "name,Clan,text\nHeron,Wader,Fishes.\n"))
    write("a.csv", "name,Clan,text\nHeron,Waders,Fishes.\n")
    assert 'Did you mean "wader"' in said(refused("game/deck.yaml"), "missing-value")
    write("a.csv", "name,Family,text\nHeron,Wader,Fishes.\n")
    assert "columns: {clan: Family}" in said(refused("game/deck.yaml"), "missing-column")


def test_a_slip_for_a_value_under_a_decks_by_is_an_error():
    cards = [{"name": "A", "type": "Spell"}, {"name": "B", "type": "Spel"}]
    deck = save("d.yaml", "cards", cards=cards, by={"type": {"Spell": {"cost": 1}}})
    assert '"Spel"' in said(refused(deck), "missing-value")


def test_a_rows_own_template_is_found_beside_the_deck_and_needs_no_pattern():
    save("game/own.yaml", "template", boxes=[{**BOX, "text": "Own $name", "color": "navy"}])
    write("a.csv", "name,template\nOak,own.yaml\n")
    deck = save("game/d.yaml", "cards", cards="../a.csv", template="$type.yaml")
    assert "Own Oak" in printed(build(deck))
    write("a.csv", "name,template\nOak,lost.yaml\n")
    deck = save("game/d.yaml", "cards", cards="../a.csv")
    assert 'or "game"' in said(refused(deck), "missing-template")


@pytest.mark.parametrize("column", ["template", "back"])
def test_a_misspelt_condition_is_an_error_on_any_side(column):
    save("own.yaml", "template", boxes=[{**BOX, "if": "tpye = Tree"}])
    deck = save("d.yaml", "cards", cards=[{"name": "Oak", "type": "Tree", column: "own.yaml"}])
    assert '"tpye"' in said(refused(deck), "missing-column")


def test_a_decks_pictures_are_found_where_its_cards_are():
    write("a.csv", "name\nOak\n")
    deck = save("game/d.yaml", "cards", cards="../a.csv", back="reverse.png")
    assert "The back: " in run("build", deck, "--backs", "long-edge").err
    picture("scans/reverse.png")
    assert build(deck, "--backs", "long-edge").status == 0


def test_tokens_find_the_games_art_and_take_either_spelling():
    picture("art/fox.png")
    cards = [{"name": "Fox", "image": "fox.png", "colour": "red"}, {"name": "B", "color": "blue"}]
    result = build(save("game/t.yaml", "cards", template="token", size="template", cards=cards))
    assert result.status == 0 and not said(result, "unused-column")


def test_a_word_in_braces_finds_its_picture():
    picture("art/acorn.png")
    cards = [{"name": "Oak", "text": "Gain 1 {acorn}."}]
    assert "{acorn}" not in printed(build(save("d.yaml", "cards", cards=cards, markup="rich")))
    result = run("build", save("d.yaml", "cards", cards=cards), "--json")
    assert result.status == 2 and "{acorn.png}" in said(result, "unknown-icon")
