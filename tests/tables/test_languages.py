"""--language prints a column's translation in its place."""

import json
from pathlib import Path

import pytest

from printkit import build_sheets
from support.reading import Pdf, polygon
from support.running import build, deck, run, write
from support.workbooks import book_of

SPELLS = """\
name,name_de,type,type_de,cost,text,text_de,text_fr
Spark,Funke,Fire,Zauber,1,Deal 1 damage.,Verursache 1 Schaden.,Infligez 1 dégât.
Mend,Flicken,Water,Hilfe,2,,,
"""


def pdf(result):
    return Pdf(result.json["files"][0]["path"])


def frames(result):
    raster = pdf(result).raster(per_mm=2)
    corners = (polygon(piece).bounds[:2] for piece in result.pages()[0])
    return [raster.colour(x + 1, y + 5) for x, y in corners]


def test_words_change_and_colours_stay():
    write("spells.csv", SPELLS)
    plain, german = build("spells.csv"), build("spells.csv", "--language", "DE", "-o", "de")
    assert german.names() == ["Funke", "Flicken"]
    said, original = pdf(german).text().lower(), pdf(plain).text().lower()
    assert "verursache" in said and "zauber" in said
    assert not any(word in said for word in ("deal", "fire", "spark", "infligez"))
    assert not any(word in original for word in ("verursache", "zauber", "funke", "infligez"))
    assert frames(german) == frames(plain) and len(set(frames(plain))) == 2


@pytest.mark.parametrize(
    ("headings", "code"),
    [
        ("Text,Text DE", "de"),
        ("text,text (de)", "de"),
        ("text,text-de", "de"),
        ("Effect,Effect (German)", "de"),
        ("Text (English),Text (Français)", "fr"),
        ("text,text_pt-BR", "pt_br"),
        ("text_en,text_sv", "sv"),
        ("text,tlh_text", "tlh"),
    ],
)
def test_headings_as_people_write_them(headings, code):
    write("a.csv", f"name,{headings}\nOwl,Sees all.,Sieht alles.\n")
    said = pdf(build("a.csv", "--language", code)).text()
    assert "Sieht alles." in said and "Sees" not in said
    assert code == "tlh" or "Sieht" not in pdf(build("a.csv")).text()


@pytest.mark.parametrize(
    ("headings", "printed"),
    [
        ("name_fr,name_en,text_en,text_fr", "Birch Cedar"),
        ("name,level,German effect,French effect", "Alder Birch Cedar Damson"),
        ("name,level,Action,Action IT", "Alder Birch Cedar"),
        ("name,level,Result,Result no", "Alder Birch Cedar Damson"),
        ("name,level,text,text_eng", "Alder Birch Cedar"),
        ("name,level,Capacité,capacite_en", "Alder Birch Cedar"),
        ("text_1,text_2,text_fr_1,text_fr_2", "Alder Birch"),
    ],
)
def test_a_card_is_in_one_language_and_loses_nothing_else(headings, printed):
    write("a.csv", f"{headings}\nAlder,Birch,Cedar grows tall.,Damson grows wide.\n")
    said = pdf(build("a.csv")).text().lower()
    trees = ("Alder", "Birch", "Cedar", "Damson")
    assert [tree for tree in trees if tree.lower() in said] == printed.split()


def test_a_text_may_be_listed_by_language_but_a_cost_is_no_translation():
    card = {"name": "Owl", "cost": {"en": 7, "de": 9}, "text": {"en": "Sees.", "sv": "Ser allt."}}
    write("a.json", json.dumps([card]))
    said = pdf(build("a.json", "--language", "sv")).text()
    assert "Ser allt." in said and "Sees" not in said and "7" in said and "9" in said


def test_a_templates_tables_and_conditions_go_by_the_original():
    write(
        "look.yaml",
        "kind: template\nby: {type: {Fire: {sign: Hot}, Water: {sign: Wet}}}\nboxes:\n"
        "  - {text: $name $type $sign, at: [5, 5], size: [53, 10]}\n"
        "  - {text: Burns, if: type = Fire, at: [5, 25], size: [53, 10]}\n",
    )
    deck([{"name": "Spark", "type": "Fire", "type_de": "Feuer"}], template="look.yaml")
    assert "Spark Feuer Hot Burns" in pdf(build("deck.yaml", "--language", "de")).text()
    assert "unused-column" not in build("deck.yaml").codes
    build_sheets("deck.yaml", language="de", output="python")
    assert "Feuer" in Pdf("python/deck.pdf").text()


def test_every_untranslated_cell_is_reported_with_its_line():
    write("a.csv", "name,count,text,text_de\nA,1,One.,\nB,1,Two.,Zwei.\nC,1,Six.,\nD,0,Ten.,\n")
    result = run("build", "a.csv", "--language", "de", "--json")
    lines = [each["line"] for each in result.json["problems"] if each["code"] == "untranslated"]
    assert (result.status, lines) == (2, [2, 4]) and not Path("output").exists()


def test_a_language_must_be_somewhere():
    write("spells.csv", SPELLS)
    write("plain.csv", "name,text\nOwl,Sees all.\n")
    assert "Use de or fr." in run("build", "spells.csv", "--language", "es").err
    assert "Nothing here is translated" in run("build", "plain.csv", "--language", "de").err
    write("game/project.yaml", "kind: project\nparts: [../plain.csv, ../spells.csv]\n")
    said = pdf(build("game", "--language", "de")).text()
    assert "Sees all." in said and "Funke" in said and Path("output/game.pdf").exists()


def test_one_note_names_a_projects_untranslated_parts():
    write("spells.csv", SPELLS)
    write("plain.csv", "name,text\nOwl,Sees all.\n")
    write("rules.md", "Roll the dice.")
    write("project.yaml", "kind: project\nparts: [rules.md, plain.csv, spells.csv]\n")
    problems = build("project.yaml", "--language", "de").json["problems"]
    (said,) = (each["message"] for each in problems if each["code"] == "untranslated")
    assert said.startswith("Rules and Plain have no translation")
    write("project.yaml", "kind: project\nparts: [rules.md, plain.csv]\n")
    said = run("build", "project.yaml", "--language", "de").err
    assert said.startswith("project.yaml") and "text_de" in said and "rules_de.md" in said


def test_rules_in_another_language():
    write("rules.md", "Roll the dice.")
    write("rules_de.md", "Wirf die Würfel.")
    assert "Würfel" in pdf(build("rules.md", "--language", "de")).text()
    assert Path("output/rules.pdf").exists()


def test_a_tiles_label():
    write("land.csv", "tile,q,r,terrain,label,label_de\nA,0,0,low,Mill,Mühle\n")
    assert "Mühle" in pdf(build("land.csv", "--language", "de")).text()
    assert "Mill" in pdf(build("land.csv")).text()


@pytest.mark.parametrize("size", ["poker", "16mm"])
def test_the_icon_that_a_title_names_goes_by_the_original(size):
    write("goods.csv", "name,name_de,count,cost\nWood,Holz,1,\nBrick,Lehm,1,\n")
    plain = build("goods.csv", "--size", size)
    german = build("goods.csv", "--size", size, "--language", "de", "-o", "de")
    assert "Holz" in pdf(german).text()
    assert frames(german) == frames(plain) and len(set(frames(plain))) == 2


def test_a_failed_formula_is_no_translation_of_a_label():
    write("land.csv", "tile,q,r,terrain,label,label_de\nA,0,0,low,Mill,#VALUE!\n")
    assert "formula" in run("check", "land.csv", "--language", "de", "--json").codes
    assert run("check", "land.csv").status == 0


def test_a_hidden_row_needs_no_translated_label():
    rows = [["terrain", "label", "label_de"], ["low", "Mill", "Mühle"], ["high", "Old"]]
    book = book_of(*rows)
    book.active.row_dimensions[3].hidden = True
    book.save("land.xlsx")
    assert run("check", "land.xlsx", "--language", "de", "--hidden-rows", "skip").status == 0


def test_a_boards_labels_may_be_headed_name():
    write("vale.csv", "hex,terrain,name,name_de\n0101,clear,Mill,Mühle\n")
    assert "Mühle" not in pdf(build("vale.csv")).text()
    said = pdf(build("vale.csv", "--language", "de")).text()
    assert "Mühle" in said and "Mill" not in said
