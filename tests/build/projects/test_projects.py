"""A project is one PDF of its parts, with a cover that tells how to print it."""

import json
import re
from pathlib import Path

import pypdf
import pytest

import printkit
from printkit.model.bundled import LAYOUTS, by_name
from support.reading import Pdf, polygon
from support.running import build, deck, run, tile_set, write
from support.workbooks import workbook

VERSIONED = """\
kind: template
size: poker
boxes:
  - {text: $name of $version., at: [5, 5], size: [50, 20]}
"""


def project(*parts, file="game/project.yaml", **keys):
    """Each key is on a line of its own, from line 2, and then each part."""
    lines = ["kind: project", *(f"{key}: {json.dumps(value)}" for key, value in keys.items())]
    return write(file, "\n".join([*lines, "parts:", *(f"  - {json.dumps(p)}" for p in parts)]))


@pytest.fixture(autouse=True)
def sources():
    write("game/beasts.csv", "name,text\nWolf,Bites\nBear,Hugs\n")
    write("game/spells.csv", "name,text\nFrost,Chills\n")
    write("game/rules.md", "# How to play\n\nTake turns.\n")
    tile_set({"Field": [(0, 0)]}, "game/land.yaml")


TWO_SIDED = {"file": "beasts.csv", "backs": "long-edge"}


def names(result):
    return [[piece["name"] for piece in page] for page in result.pages()]


def errors(*args):
    result = run("build", "--json", *args)
    assert result.status and not Path("output").exists()
    return [each for each in result.json["problems"] if each["level"] == "error"]


def files():
    return sorted(path.name for path in Path("output").glob("[!.]*"))


def duplex(pdf):
    return pdf.structure.trailer["/Root"]["/ViewerPreferences"]["/Duplex"]


def test_the_cover_the_footers_and_the_bookmarks_agree_on_the_pages():
    project("rules.md", "land.yaml", TWO_SIDED, name="Harbour", version="v3", credit="By us")
    result = build("game")
    pdf = Pdf("output/game.pdf")
    assert names(result) == [[], [], [], [], ["Field"], [], ["Wolf", "Bear"], ["Wolf", "Bear"]]
    assert len(pdf) == 8 and duplex(pdf) == "/DuplexFlipLongEdge"
    for words in ("Harbour", "v3", "By us", "A4", "100%", "flipping on the long edge"):
        assert words in pdf.text(0)
    assert re.search(r"Land 1 tile 5 One side.*Beasts 2 cards of 63 × 88 mm 7–8 Both", pdf.text(0))
    assert "Bites" not in pdf.text(0)
    for page in (5, 7, 8):
        assert f"page {page} of 8" in pdf.text(page - 1) and "v3" in pdf.text(page - 1)
    assert "v3" in pdf.text(2) and "3" in pdf.text(2).split()
    assert all(pdf.raster(page, 1).grey.min() == 255 for page in (1, 3, 5))
    marks = [each for each in pdf.structure.outline if not isinstance(each, list)]
    starts = {each.title: pdf.structure.get_destination_page_number(each) + 1 for each in marks}
    assert starts == {"Cover": 1, "How to play": 3, "Land": 5, "Beasts": 7}


def test_it_is_named_after_its_file_or_its_folder_and_goes_with_other_sources(monkeypatch):
    project("spells.csv")
    project("game/beasts.csv", file="short.yaml")
    build("game", "short.yaml", "game/spells.csv")
    assert files() == ["game.pdf", "short.pdf", "spells.pdf"]
    assert duplex(Pdf("output/game.pdf")) == "/Simplex" and len(Pdf("output/game.pdf")) == 2
    monkeypatch.chdir("game")
    build(".")
    assert files() == ["game.pdf"]


def test_a_part_wins_over_the_command_line_and_that_over_the_project():
    project({"file": "beasts.csv", "paper": "a5", "ink_saver": False}, "spells.csv", paper="letter")

    def built(*flags):
        result = build("game", *flags)
        pdf = Pdf("output/game.pdf")
        spots = (polygon(result.pages()[n][0]).buffer(-3) for n in (1, 2))
        inks = [pdf.raster(n, 1).within(spot).mean() for n, spot in enumerate(spots, 1)]
        return [round(pdf.size(n)[0]) for n in range(3)], inks

    widths, (own, other) = built()
    assert widths == [216, 148, 216] and "A5" in Pdf("output/game.pdf").text(0)
    widths, saved = built("--paper", "a4", "--ink-saver")
    assert widths == [210, 148, 210] and saved[0] == own and saved[1] > other + 10


def test_every_back_is_laid_for_one_flip():
    project({"file": "spells.csv", "backs": "short-edge"}, "beasts.csv", backs="long-edge")
    result = build("game")
    front, back = (polygon(page[0]).centroid for page in result.pages()[2:4])
    assert (front.x + back.x, front.y) == pytest.approx((210, back.y), abs=0.01)
    assert "one-flip" in result.codes and duplex(Pdf("output/game.pdf")) == "/DuplexFlipLongEdge"


def test_all_faults_are_told_together_at_their_lines_and_as_keys():
    project("spells.csv", file="game/inner.yaml")
    write("game/bad.csv", "name,count\nRat,many\n")
    clashing = {"file": "spells.csv", "split": True, "backs": "fold"}
    project("gone.csv", "bad.csv", "inner.yaml", clashing, "beasts.csv")
    found = {(Path(e["file"]).name, e["line"]): e["message"] for e in errors("game")}
    assert "gone.csv" in found["project.yaml", 3] and "is a project" in found["project.yaml", 5]
    assert '"backs: fold"' in found["project.yaml", 6] and "--" not in found["project.yaml", 6]
    assert any(file == "bad.csv" for file, _ in found)
    checked = run("check", "game", "--json")
    assert checked.status and {"missing-file", "wrong-kind", "bad-option"} <= checked.codes


@pytest.mark.parametrize(
    "parts, keys, words",
    [
        ([{"file": "spells.csv", "format": "png"}], {}, "whole project"),
        (["spells.csv"], {"force": True}, "one run"),
        (["spells.csv"] * 201, {}, "limit of 200"),
        ([{"file": "spells.csv", "copies": 0}], {}, "no part"),
        ([{"file": "spells.csv", "only": "Wolf"}, "beasts.csv"], {}, "Wolf"),
        ([{"file": "spells.csv", "printer": "none.yaml"}], {}, "none.yaml"),
        (["spells.csv"], {"margin": "100mm"}, '"margin"'),
    ],
)
def test_a_fault_of_the_project_has_its_line(parts, keys, words):
    project(*parts, **keys)
    (error,) = errors("game")
    assert words in error["message"] and error["file"].endswith("project.yaml") and error["line"]


def test_one_workbook_gives_two_parts_and_a_tab_that_it_lacks_is_not_overlooked():
    workbook("game/design.xlsx", Deeds=[["name"], ["Mill"]], Fates=[["name"], ["Storm"]])
    workbook("game/other.xlsx", Ships=[["name"], ["Sloop"]])
    deeds = {"file": "design.xlsx", "sheet": "Deeds"}
    project(deeds, {"file": "other.xlsx", "sheet": "Deeds"})
    assert errors("game")[0]["line"] == 4
    project(deeds, {"file": "design.xlsx", "sheet": "Fates"})
    assert names(build("game")) == [[], ["Mill"], ["Storm"]]
    assert re.search("Deeds 1 card.*Fates 1 card", Pdf("output/game.pdf").text(0))


def test_copies_share_sheets():
    project({"file": "beasts.csv", "copies": 3}, {"file": "land.yaml", "copies": 2})
    assert names(build("game")) == [[], ["Wolf"] * 3 + ["Bear"] * 3, ["Field"] * 2]


@pytest.mark.parametrize("flags", [(), ("--paper", "a6", "--margin", "10mm", "--ink-saver")])
def test_a_long_cover_runs_on_within_the_margins(flags):
    parts = [{"file": "spells.csv", "name": f"Deck {n}"} for n in range(20)]
    project(*parts, name="A very long title " * 6, version="second playtest")
    pages = names(build("game", *flags))
    pdf, covers = Pdf("output/game.pdf"), pages.count([])
    assert covers > 1 and len(pdf) == covers + 20
    text = " ".join(pdf.text(n) for n in range(covers))
    listed = re.findall(r"Deck (\d+) 1 card of 63 × 88 mm (\d+)", text)
    assert listed == [(str(n), str(covers + 1 + n)) for n in range(20)]
    margin, (width, height) = 9.7 if flags else 6, pdf.size()
    for page in range(covers):
        left, top, right, bottom = pdf.raster(page).ink_bounds()
        assert min(left, top, width - right, height - bottom) > margin
        assert min(letter.points for letter in pdf.letters(page)) >= 6.49


def test_only_picks_pieces_across_parts_and_whole_parts_and_spares_the_whole_file():
    project("rules.md", {"file": "beasts.csv", "only": "Wolf"}, "spells.csv", "land.yaml")
    assert names(build("game")) == [[], [], ["Wolf"], ["Frost"], ["Field"]]
    assert names(build("game", "--only", "F*")) == [["Frost"], ["Field"]]
    assert names(build("game", "--only", "beasts", "--only", "rules.md")) == [[], ["Wolf"]]
    assert len(Pdf("output/game.pdf")) == 5


def test_changed_is_one_pdf_and_a_new_version_is_no_change():
    write("game/look.yaml", VERSIONED)
    parts = ["rules.md", {"file": "beasts.csv", "template": "look.yaml"}, "land.yaml"]
    project(*parts, "spells.csv", version="v1")
    build("game")
    assert "Wolf of v1." in Pdf("output/game.pdf").text(2)
    project(*parts, "spells.csv", version="v2")
    result = build("game/project.yaml", "--changed")
    assert result.json["files"] == [] and "unchanged" in result.codes

    write("game/rules.md", "# How to play\n\nTake two turns.\n")
    write("game/beasts.csv", "name,text\nWolf,Bites\nBear,Hugs\nLynx,Leaps\n")
    Path("game/land.yaml").rename("game/earth.yaml")
    project(*parts[:2], "earth.yaml", version="v2")
    result = build("game", "--changed")
    pdf = Pdf("output/game-changed.pdf")
    assert names(result) == [[], [], ["Lynx"]]
    assert "Spells No longer in the game Take out Frost" in pdf.text(0)
    assert "two turns" in pdf.text(1) and "Lynx of v2." in pdf.text(2)
    (dropped,) = (each for each in result.json["problems"] if each["code"] == "dropped")
    assert "Frost" in dropped["message"] and "Field" not in dropped["message"]


def test_the_version_is_blank_outside_a_project_and_gives_way_to_a_column():
    write("game/look.yaml", VERSIONED)
    deck([{"name": "Wolf"}], "game/plain.yaml", template="look.yaml")
    deck([{"name": "Bear", "version": "old"}], "game/own.yaml", template="look.yaml")
    project("own.yaml", version="v2")
    build("game", "game/plain.yaml")
    assert "Wolf of ." in Pdf("output/plain.pdf").text()
    assert "Bear of old." in Pdf("output/game.pdf").text()


def test_cut_files_have_their_pages_numbers_and_leave_out_what_is_not_cut():
    write("game/board.csv", "hex,terrain\n0101,clear\n0102,clear\n")
    project("rules.md", "board.csv", TWO_SIDED)
    pages = names(build("game", "--cut", "svg"))
    assert files() == [f"game-cut-{pages.index(['Wolf', 'Bear']) + 1:02}.svg", "game.pdf"]


def test_svg_has_a_file_for_every_page():
    project(TWO_SIDED, paper="a6")
    build("game", "--format", "svg")
    assert files() == [f"game-{n:02}.svg" for n in range(1, 7)]


def test_outputs_that_are_not_sheets_go_part_by_part_and_overrule_the_projects_sheets():
    project({"file": "beasts.csv", "backs": "fold"}, "spells.csv", gap="2mm")
    build("game", "--one-per-page")
    assert files() == ["game-beasts.pdf", "game-spells.pdf"]
    assert len(Pdf("output/game-beasts.pdf")) == 4
    build("game", "--box", "-o", "boxed")
    assert {"game.pdf", "game-spells-box.pdf"} < {path.name for path in Path("boxed").iterdir()}


def test_a_table_has_the_projects_name_whichever_parts_it_has():
    for parts in (["beasts.csv", "spells.csv"], ["spells.csv"]):
        project(*parts, name="Harbour")
        build("game", "--tabletop", "tts")
    assert files() == ["game-tts"]
    assert json.loads(Path("output/game-tts/game.json").read_text())["SaveName"] == "Harbour"


def test_it_replaces_its_own_pdf_even_with_no_manifest_and_never_a_users():
    project("beasts.csv", "land.yaml")
    build("game")
    Path("output/.game.printkit").unlink()
    project("beasts.csv", "land.yaml", "spells.csv")
    assert names(build("game"))[-1] == ["Frost"]
    mine = write("output/game.pdf", "mine")
    assert run("build", "game").status and mine.read_text() == "mine"


def test_a_bound_pdf_is_never_overwritten():
    writer = pypdf.PdfWriter()
    writer.add_blank_page(595, 842)
    writer.write("rules.pdf")
    before = Path("rules.pdf").read_bytes()
    project("rules.pdf", file="rules.yaml")
    assert errors("rules.yaml", "-o", ".", "--force")[0]["code"] == "would-replace"
    assert Path("rules.pdf").read_bytes() == before


def test_backs_last_puts_only_two_sided_sheets_back_in():
    project(TWO_SIDED, "rules.md", {**TWO_SIDED, "file": "spells.csv"}, "land.yaml")
    result = build("game", "--backs-last")
    beasts = ["Wolf", "Bear"]
    assert names(result) == [[], [], ["Field"], beasts, ["Frost"], beasts, ["Frost"]]
    assert [bool(page[0].get("back")) for page in result.pages()[3:]] == [False, False, True, True]
    pdf = Pdf("output/game.pdf")
    assert re.search("pages 1–5 on one side. Put pages 4–5 back.*pages 6–7", pdf.text(0))
    assert duplex(pdf) == "/Simplex"


def test_backs_last_for_one_deck():
    deck([{"name": "Wolf", "count": 10}])
    assert "--backs long-edge" in errors("deck.yaml", "--backs-last")[0]["message"]
    said = run("build", "deck.yaml", "--backs", "long-edge", "--backs-last").out
    assert "Print pages 1–2 on one side" in said and "Then print pages 3–4" in said
    pdf = Pdf("output/deck.pdf")
    footers = [re.search(r"sheet \d of \d(, back)?", pdf.text(n))[0] for n in range(4)]
    assert footers == ["sheet 1 of 2", "sheet 2 of 2", "sheet 1 of 2, back", "sheet 2 of 2, back"]


def test_python_builds_a_project_from_a_folder_or_from_its_keys():
    project("spells.csv", TWO_SIDED, ink_saver=True)
    built = printkit.build_sheets("game")
    assert [(p.name, p.source, p.sheet) for p in built.pieces][::2] == [
        ("Frost", "spells", 3),
        ("Bear", "beasts", 5),
    ]
    built = printkit.build_sheets({"kind": "project", "name": "Tiny", "parts": ["game/spells.csv"]})
    assert [path.name for path in built.files] == ["tiny.pdf"]


def message(result, code):
    return next(each["message"] for each in result.json["problems"] if each["code"] == code)


def test_parts_that_overrule_the_run_are_named():
    project("spells.csv", TWO_SIDED)
    said = message(build("game", "--backs", "fold"), "overruled")
    assert "Beasts (line 4)" in said and "--backs-last" in said and "Spells" not in said
    assert "overruled" not in build("game", "--backs", "long-edge").codes


@pytest.mark.parametrize("backs", ["fold", "short-edge"])
def test_an_aid_of_one_page_has_no_back(backs):
    project({"file": "rules.md", "size": "4x6in"}, backs=backs)
    build("game")
    pdf = Pdf("output/game.pdf")
    assert len(pdf) == 2 and "One side" in pdf.text(0) and "Fold" not in pdf.text(0)


def test_the_changes_say_how_to_print_them_and_end_with_no_blank_page():
    project(TWO_SIDED, "spells.csv", version="v2")
    build("game")
    write("game/beasts.csv", "name,text\nWolf,Howls\nBear,Hugs\n")
    write("game/spells.csv", "name,text\nFrost,Nips\n")
    assert names(build("game", "--changed")) == [["Wolf"], ["Wolf"], ["Frost"]]
    assert "changes, v2 · print both sides, long edge" in Pdf("output/game-changed.pdf").text(2)


def test_changes_have_a_cover_that_lists_them_if_a_piece_is_to_be_taken_out():
    project(TWO_SIDED, "spells.csv", "land.yaml")
    write("game/spells.csv", "name,text,count\nFrost,Chills,3\n")
    build("game")
    write("game/beasts.csv", "name,text,count\nWolf,Howls,2\nLynx,Leaps,1\n")
    write("game/spells.csv", "name,text,count\nFrost,Chills,1\n")
    pages = names(build("game", "--changed"))
    assert pages[:2] == [[], []] and sorted(pages[2]) == ["Lynx", "Wolf", "Wolf"]
    cover = Pdf("output/game-changed.pdf").text(0)
    assert "Take out Bear Replace 1 × Wolf Add 1 × Wolf, Lynx" in cover and "3–4" in cover
    assert "Spells Nothing new to print Take out 2 × Frost" in cover and "Land" not in cover


def test_one_more_copy_is_not_left_to_pass_for_a_replacement():
    project("spells.csv")
    build("game")
    write("game/spells.csv", "name,text,count\nFrost,Chills,2\n")
    assert message(build("game", "--changed"), "changed") == "Add: 1 × Frost."
    assert "Add 1 × Frost" in Pdf("output/game-changed.pdf").text(0)


def test_every_copy_of_a_changed_aid_is_to_be_replaced():
    project({"file": "rules.md", "copies": 2})
    build("game")
    write("game/rules.md", "# How to play\n\nTake two turns.\n")
    assert message(build("game", "--changed"), "changed") == "Replace: 2 × How to play."


def test_the_cover_tells_of_card_and_of_pages_of_another_size():
    writer = pypdf.PdfWriter()
    writer.add_blank_page(595, 842)
    writer.write("game/note.pdf")
    project("spells.csv", TWO_SIDED, "note.pdf", paper="letter")
    build("game")
    cover = Pdf("output/game.pdf").text(0)
    assert "pages 3–6 on card, and pages 1–2, 7–8 on paper" in cover and "page 7 is A4" in cover


def test_a_picks_name_does_not_depend_on_earlier_builds():
    project("beasts.csv", "spells.csv")
    for only in ("beasts", "spells", "*r*", "Wolf"):
        build("game", "--only", only)
    assert files() == ["game-part-beasts.pdf", "game-part-spells.pdf", "game-part.pdf"]


def test_only_suggests_parts_and_says_what_a_number_picks():
    project("rules.md", "beasts.csv")
    assert 'mean "Beasts"' in errors("game", "--only", "Bests")[0]["message"]
    assert "parts: How to play or Beasts" in errors("game", "--only", "zzz")[0]["message"]
    assert '"Bear" of Beasts' in message(build("game", "--only", "2"), "picked")


def test_the_cover_lists_the_parts_that_are_in_a_cricuts_files():
    project("rules.md", "spells.csv")
    build("game", "--cutter", "cricut")
    cover = Pdf("output/game.pdf").text(0)
    assert "Spells 1 card" in cover and "Design Space" in cover and "game-spells" in cover
    assert "game-spells-cricut-01.png" in files()


def test_a_misspelt_key_hides_no_other_fault_and_back_is_explained():
    project("gone.csv", {"file": "spells.csv", "back": "a.png"}, papper="a4")
    found = {each["line"]: each["message"] for each in errors("game")}
    assert '"paper"' in found[2] and "gone.csv" in found[4] and "deck file" in found[5]
    project("spells.csv", papper="a4")
    assert all(run(command, "game").status == 2 for command in ("build", "check", "stats"))


def test_each_language_has_its_own_record():
    write("game/spells.csv", "name,name_de\nFire,Feuer\n")
    project("spells.csv")
    build("game")
    build("game", "--language", "de")
    for flags in ((), ("--language", "de")):
        result = build("game", "--changed", *flags)
        assert "unchanged" in result.codes and "dropped" not in result.codes


def test_a_built_in_project_shows_no_path_of_the_installation():
    assert by_name(f"{LAYOUTS / 'heron-bridge' / 'project.yaml'}: x") == "heron-bridge: x"
    result = run("stats", "heron-bridge", "--json")
    assert str(LAYOUTS) not in result.err and "columns" not in result.codes


def test_init_takes_over_a_part_with_its_settings():
    workbook("game/design.xlsx", Deeds=[["name"], ["Mill"]], Fates=[["name"], ["Storm"]])
    tabs = [{"file": "design.xlsx", "sheet": tab} for tab in ("Deeds", "Fates")]
    project({**TWO_SIDED, "size": "0.75in", "shape": "round"}, *tabs)
    before = build("game").pages()
    said = run("init", "game", "--from", "game/beasts.csv").out
    assert "deck.yaml takes the place of beasts.csv, and has its size and shape" in said
    assert run("init", "game", "--from", "game/design.xlsx", "--sheet", "all").status == 2
    assert run("init", "game", "--from", "game/design.xlsx", "--sheet", "Fates").status == 0
    assert build("game").pages() == before and "Fates 1 card" in Pdf("output/game.pdf").text(0)
    assert "name: Fates\n" in Path("game/design-Fates-deck.yaml").read_text()


@pytest.mark.parametrize("size", ["0.75in", "2/3in", "2.5x3.5in"])
def test_a_deck_file_from_init_changes_no_piece_that_is_sized_in_inches(size):
    project({"file": "beasts.csv", "size": size, "shape": "round"})
    build("game")
    assert run("init", "game", "--from", "game/beasts.csv").status == 0
    assert "unchanged" in build("game", "--changed").codes


def test_a_tab_is_said_not_to_print_only_if_no_part_prints_it():
    tabs = {"Deeds": "Mill", "Fates": "Storm", "Omens": "Crow", "Goods": "Salt"}
    workbook("game/design.xlsx", **{tab: [["name"], [card]] for tab, card in tabs.items()})
    for tab in ("Deeds", "Fates"):
        write(f"game/{tab}.yaml", f"kind: cards\ncards: design.xlsx\nsheet: {tab}\n")
    parts = ["Deeds.yaml", "Fates.yaml", {"file": "design.xlsx", "sheet": "omens"}]
    project(*parts)
    said = run("stats", "game").err
    assert 'The tab "Goods" is not under sheet' in said
    assert not re.search('"(Deeds|Fates|Omens)"', said)
    project(*parts, {"file": "design.xlsx", "sheet": "Goods"})
    assert "won't print" not in run("stats", "game").err


def test_a_box_holds_just_the_cards_that_its_part_has():
    project({"file": "beasts.csv", "only": "Wolf", "copies": 3, "box": True})
    assert run("build", "game").status == 0
    assert "3 cards" in Pdf("output/game-beasts-box.pdf").text(0)


@pytest.mark.parametrize(
    "keys", ["backs: yes\nparts: [units.csv]", "parts: [{file: units.csv, backs: yes}]"]
)
def test_a_refused_setting_is_not_also_advised(keys):
    write("units.csv", "name,type,attack,reduced attack\nFoot,infantry,4,2\n")
    counters = "kind: project\ntemplate: auto\nsize: 20mm\n"
    assert "no-backs" in build(write("game.yaml", f"{counters}parts: [units.csv]")).codes
    codes = run("build", write("game.yaml", counters + keys), "--json").codes
    assert "bad-value" in codes and "no-backs" not in codes


def duel(at):
    tile_set({"Field": [(0, 0)], "Ford": [(0, 0)]}, "game/land.yaml")
    tiles = [{"name": "Field", "at": [0, 0]}, {"name": "Ford", "at": at}]
    write("game/duel.yaml", json.dumps({"kind": "map", "tileset": "land.yaml", "tiles": tiles}))


SETUP = {"file": "duel.yaml", "setup_only": True}


@pytest.mark.parametrize("parts", [["duel.yaml"], ["land.yaml", SETUP]])
def test_a_setup_sheet_is_among_the_changes_once_a_tile_has_moved(parts):
    duel([1, 0])
    project(*parts)
    build("game")
    assert "unchanged" in build("game", "--changed").codes
    duel([0, 1])
    result = build("game", "--changed")
    assert message(result, "changed") == "Replace: Setup sheet." and names(result) == [[]]
    assert "Field" in Pdf("output/game-changed.pdf").text(0)


def test_a_scenario_sheet_is_among_the_changes_once_its_forces_differ():
    def board(*units):
        forces = [{"player": "Red", "at": "0101", "units": units}]
        scenario = {"players": [{"name": "Red"}], "forces": forces} if units else {}
        return write("vale.yaml", json.dumps({"kind": "board", "size": "3x3", **scenario}))

    build(board())
    assert message(build(board("tank"), "--changed"), "changed") == "Add: Scenario sheet."
    build("vale.yaml")
    result = build(board("gun"), "--changed")
    assert message(result, "changed") == "Replace: Scenario sheet." and names(result) == [[]]
    assert "gun" in Pdf("output/vale-changed.pdf").text(0)


def test_renaming_a_set_and_its_setup_sheet_changes_nothing():
    duel([1, 0])
    project(SETUP, "land.yaml")
    build("game")
    Path("game/duel.yaml").rename("game/night.yaml")
    write("game/earth.yaml", Path("game/land.yaml").read_text())
    project(SETUP | {"file": "night.yaml"}, "earth.yaml")
    assert build("game", "--changed").codes & {"unchanged", "dropped"} == {"unchanged"}


def test_a_setup_sheet_is_picked_by_the_name_of_its_part():
    duel([1, 0])
    project("land.yaml", SETUP)
    assert names(build("game", "--only", "duel")) == [[]]
    assert "Field" in Pdf("output/game-part-duel.pdf").text(0)


@pytest.mark.parametrize(
    ("entry", "warns"),
    [
        ({}, True),
        ({"setup_only": True}, False),
        ({"setup_only": False}, False),
        ({"hex_size": "30mm"}, False),
        ({"board": True}, False),
    ],
)
def test_tiles_that_would_print_twice_are_told_of(entry, warns):
    duel([1, 0])
    project("land.yaml", {"file": "duel.yaml", **entry})
    assert ("tiles-twice" in build("game").codes) == warns
