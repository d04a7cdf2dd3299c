"""An output replaces only what printkit wrote, from the same source, and nobody has changed."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

import printkit
from printkit.build.folder import checksums, replacing
from printkit.model.problems import Log
from support.reading import Pdf
from support.running import DATA, build, run, write

ANIMALS = "name,text\nWolf,Bites.\nBear,Mauls.\n"
SHIPS = "name,text\nSloop,Sails.\n"
# The share codes of two maps of one hex, which are quick to draw.
CLEARING, FOREST = "PK1-NEKWM8-000N8J-B7", "PK1-NEKW88-0006C9-PR"
DRAW = ["draw", CLEARING, "-o"]
GENERATE = ["generate", "--players", 2, "--seed", 3, "-o"]
SMALL = ["--paper", "150x150mm"]
EVERY_OUTPUT = [
    [],
    ["--format=svg"],
    ["--format=png", *SMALL],
    ["--cut=dxf", "--box"],
    ["--cutter=cricut"],
    ["--service=gamecrafter"],
    ["--pieces"],
    ["--tabletop=tts"],
]


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def listed(folder="output"):
    return sorted(path.name for path in Path(folder).glob("[!.]*"))


def done(*args):
    result = run(*args)
    assert result.status == 0, result.err


def asks(*args):
    """The question, after a run that has changed nothing."""
    before = everything()
    result = run(*args, "--json")
    assert result.status == 2 and everything() == before
    (problem,) = (each for each in result.json["problems"] if each["level"] == "error")
    assert problem["code"] == "would-replace"
    return problem


def wolves(count, name="d.csv"):
    return write(name, f"name,count\nWolf,{count}\n")


@pytest.mark.parametrize("mode", [0o644, 0o444])
@pytest.mark.parametrize(
    ("mine", "args"),
    [
        ("rules.pdf", ["build", "rules.csv", "-o", "."]),
        ("rules.pdf", ["build", "rules.csv", "--only", "Wolf", "-o", "."]),
        ("output/rules-cut-01.dxf", ["build", "rules.csv", "--cut=dxf"]),
        ("output/rules-pieces/Wolf.png", ["build", "rules.csv", "--pieces"]),
        ("output/calibration.pdf", ["calibrate"]),
        ("photo.png", [*DRAW, "photo.png"]),
        ("way.svg", ["path", CLEARING, "--from", "0,0", "-o", "way.svg"]),
        ("tonight.yaml", [*GENERATE, "tonight.yaml"]),
    ],
)
def test_a_file_of_ones_own_is_asked_about_and_each_answer_works(mine, args, mode):
    write("rules.csv", ANIMALS)
    text = b"# Laid by hand\nkind: map\ntileset: battlefield\ntiles: [{name: Torus, at: [0, 0]}]\n"
    write(mine, text).chmod(mode)
    problem = asks(*args)
    assert str(Path(mine)) in problem["message"]
    elsewhere, force = (shlex.split(each["options"]) for each in problem["answers"])
    done(*args, *elsewhere)
    assert Path(mine).read_bytes() == text
    done(*args, *force)
    assert Path(mine).read_bytes() != text


@pytest.mark.parametrize("options", EVERY_OUTPUT, ids=str)
def test_each_output_replaces_its_own_but_not_an_edited_one_or_another_sources(options):
    build(write("base/cards.csv", ANIMALS), *options)
    last = build(
        write("base/cards.csv", ANIMALS.replace("s.", "s hard.") + "Elk,Runs.\n"), *options
    )
    problem = asks("build", write("exp/cards.csv", SHIPS), *options)
    assert "made from base/cards.csv" in problem["message"]
    file = Path(last.json["files"][-1]["path"])
    file.write_bytes(file.read_bytes() + b" ")
    assert "edited" in asks("build", "base/cards.csv", *options)["message"]


def test_a_page_stays_edited_through_builds_of_other_formats():
    build(wolves(1), "--format=svg")
    page = Path("output/d-01.svg")
    page.write_bytes(page.read_bytes().replace(b"round", b"miter"))
    build(wolves(2))
    asks("build", "d.csv", "--format=svg")


def test_an_output_that_was_made_read_only_is_asked_about():
    build(wolves(1))
    Path("output/d.pdf").chmod(0o444)
    assert "read-only" in asks("build", wolves(2))["message"]


@pytest.mark.parametrize("other", ["exp/cards.csv", "base/cards.tsv"])
@pytest.mark.parametrize("options", [[], ["--changed"], ["--format=svg"], ["--only=Wolf"]], ids=str)
def test_a_namesake_asks_even_where_no_file_has_the_same_name(other, options):
    build(write("base/cards.csv", ANIMALS))
    asks("build", write(other, "name\nWolf\nBear\n"), *options)


def test_force_hands_the_name_over_with_none_of_the_others_pages_or_pieces():
    build(wolves(30, "base/d.csv"), "--format=svg", "--format=pdf")
    build(wolves(1, "exp/d.csv"), "--format=svg", "--force")
    assert listed() == ["d-01.svg", "d.pdf"]
    assert build("exp/d.csv", "--changed").names() == ["Wolf"]
    asks("build", "base/d.csv")


def test_changed_never_compares_with_a_namesake_whose_files_are_gone():
    build(write("base/cards.csv", ANIMALS))
    Path("output/cards.pdf").unlink()
    assert build(write("exp/cards.csv", ANIMALS), "--changed").names() == ["Wolf", "Bear"]


@pytest.mark.parametrize(
    ("first", "options", "other"),
    [("a.csv", ["--box"], "a-box.csv"), ("a.csv", ["--changed"], "a-changed.csv")],
)
def test_a_name_that_two_sources_come_to_is_asked_about(first, options, other):
    build(write(first, ANIMALS), *options)
    assert "made from a.csv" in asks("build", write(other, SHIPS))["message"]


def test_a_picture_and_a_page_do_not_replace_each_other():
    build(wolves(1), "--format=svg")
    asks(*DRAW, "output/d-01.svg")
    done(*DRAW, "output/d.pdf")
    asks("build", "d.csv")


@pytest.mark.parametrize("output", ["output", "../prints"])
def test_a_project_may_be_moved_and_built_from_anywhere(output, monkeypatch):
    top = Path.cwd()
    build(write("game/d.csv", ANIMALS), "-o", top / "game" / output)
    Path("game").rename("renamed")
    monkeypatch.chdir("renamed")
    assert build(write("d.csv", ANIMALS + "Elk,Runs.\n"), "--changed", "-o", output).names() == [
        "Elk"
    ]
    build(top / "renamed/d.csv", "-o", output)
    assert str(top) not in Path(output, ".d.printkit").read_text()


def test_a_deleted_sources_sheets_are_not_replaced_by_other_cards():
    build(write("base/cards.csv", ANIMALS))
    shutil.rmtree("base")
    asks("build", write("exp/cards.csv", SHIPS))


def test_a_deck_file_takes_over_from_the_spreadsheet_that_it_reads():
    build(write("cards.csv", ANIMALS))
    build(write("cards.yaml", "kind: cards\nsize: tarot\ncards: cards.csv\n"))
    asks("build", write("other/cards.yaml", "kind: cards\ncards: ../cards.csv\n"))


def test_data_goes_by_its_name_and_a_loaded_map_by_its_file():
    for name in ("Wolf", "Sloop"):
        printkit.build_sheets([{"name": name}])
    asks("build", write("cards.csv", SHIPS))
    build("cards.csv", "--force")
    with pytest.raises(printkit.InputError, match="force=True"):
        printkit.build_sheets([{"name": "Elk"}])
    printkit.build_sheets([{"name": "Elk"}], force=True)
    done(*GENERATE, "maps/tonight.yaml")
    build("maps/tonight.yaml", "--setup-only")
    printkit.build_sheets(printkit.load_map("maps/tonight.yaml"), setup_only=True, paper="letter")


def test_save_map_follows_the_rule():
    for name in ("map-duel", "map-four"):
        printkit.save_map(printkit.load_map(name), "m.yaml")
    write("m.yaml", "# Ours\n" + Path("m.yaml").read_text())
    with pytest.raises(printkit.InputError, match=r'path="m-2\.yaml"'):
        printkit.save_map(printkit.load_map("map-duel"), "m.yaml")
    printkit.save_map(printkit.load_map("map-duel"), "m.yaml", force=True)


def test_a_generated_map_is_replaced_wherever_it_is_until_it_is_edited():
    done("generate", "--players", 3, "--with", "Moria", "-o", "first.yaml")
    text = Path("first.yaml").read_bytes()
    done(*GENERATE, write("moved/map.yaml", text.replace(b"\n", b"\r\n")))
    for edited in (text.replace(b"Blue", b"Anna"), text + b"# turn 7\n", b"# turn 7\n" + text):
        asks(*GENERATE, write("map.yaml", edited))


def test_a_map_whose_last_comment_was_moved_counts_as_edited():
    done(*GENERATE, "map.yaml")
    *lines, seal = Path("map.yaml").read_bytes().splitlines(keepends=True)
    assert b"printkit may replace this map" in seal
    asks(*GENERATE, write("map.yaml", b"".join([seal, *lines])))


@pytest.mark.parametrize("name", ["expansion", "naval", "six"])
def test_so_is_one_of_the_release_and_a_note_gives_its_share_code(name):
    shutil.copytree(DATA / "released/format-1/files", ".", dirs_exist_ok=True)
    path = Path(f"generated/{name}.yaml")
    text, code = path.read_text(), run("check", path, "--json").json["share_code"]
    edits = [
        re.sub(r"turn: \d", "turn: 6", text, count=1),
        re.sub(r"base: \[.*?\]", "base: [0, 9]", text, count=1),
        re.sub(r"- \{name: \w+, base", "- {name: Ann, base", text, count=1),
        re.sub(r" *- \{name: .*, at: .*\n", "", text, count=1),
        text.replace("kind: map", "kind: map\nname: Friday"),
        text + "# Our favourite\n",
        text.split("\n", 1)[1],
    ]
    for edited in set(edits) - {text}:
        asks(*GENERATE, write("generated/edited.yaml", edited))
    result = run(*GENERATE, path)
    assert result.status == 0 and code in result.err


def test_one_of_the_release_that_has_no_share_code_is_asked_about():
    shutil.copytree(DATA / "released/format-1/files", ".", dirs_exist_ok=True)
    asks(*GENERATE, "generated/own-set.yaml")


def resave(path):
    """As another program would."""
    if path.suffix == ".png":
        with Image.open(path) as picture:
            picture.copy().save(path, dpi=picture.info["dpi"])
    elif path.suffix == ".pdf":
        writer = PdfWriter(path, incremental=True)
        writer.pages[0].rotate(90)
        writer.write(path)
    else:
        path.write_bytes(path.read_bytes().replace(b"</svg>", b"<text>Mine</text></svg>"))


@pytest.mark.parametrize("is_of_release", [False, True])
@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_a_picture_is_replaced_by_any_other_until_it_is_edited(suffix, is_of_release, monkeypatch):
    with monkeypatch.context() as release:
        if is_of_release:
            release.setattr(replacing, "sealed", lambda data, kind: data)
            release.setattr(replacing, "write_sealed", lambda write, kind, file: write(file))
        done(*DRAW, f"first{suffix}")
    done("draw", FOREST, "-o", shutil.copy(f"first{suffix}", f"moved{suffix}"))
    resave(Path(f"first{suffix}"))
    asks(*DRAW, f"first{suffix}")


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("large.svg", b"<?xml", b"</svg>"),
        ("large.pdf", b"%PDF", b"startxref\n9\n%%EOF\n"),
        ("large.png", b"\x89PNG", b"\0\0\0\0IEND\xaeB`\x82"),
    ],
)
def test_a_large_picture_is_replaced_without_being_held_in_memory(name, start, end):
    size = 30 * 10**6
    write(name, checksums.sealed(start + bytes(size) + end, "picture"))
    tracemalloc.start()
    try:
        elsewhere = replacing.another_place(Path(name))
        replacing.save_sealed(Path(name), start + end, "picture", Log(), False, elsewhere)
        assert tracemalloc.get_traced_memory()[1] < size / 2
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("start", [b"<?xml", b"<?xml ", b"<?xml  "])
def test_other_line_endings_are_no_edit_wherever_in_a_large_picture_they_fall(start):
    picture = checksums.sealed(start + b"a\n" * 10**6, "picture")
    done(*DRAW, write("large.svg", picture.replace(b"\n", b"\r\n")))


def test_a_calibration_sheet_replaces_another():
    done("calibrate")
    done("calibrate", "--paper", "letter")
    asks(*DRAW, "output/calibration.pdf")


def as_the_release_wrote_it(record):
    keys = json.loads(record.read_text())
    keys = {key: keys[key] for key in ("format", "files", "bleed", "pieces", "names")}
    keys["files"] = {name: entry[:6] for name, entry in keys["files"].items()}
    record.write_text(json.dumps(keys))


def test_a_record_of_the_release_knows_its_source_by_the_pieces():
    build(write("base/cards.csv", ANIMALS))
    as_the_release_wrote_it(Path("output/.cards.printkit"))
    asks("build", write("exp/cards.csv", SHIPS))
    assert build(write("base/cards.csv", ANIMALS + "Elk,Runs.\n"), "--changed").names() == ["Elk"]
    build("base/cards.csv")


def test_without_a_record_unedited_sheets_are_still_known():
    options = "--format=pdf", "--format=svg", "--format=png", "--box", "--paper=250x160mm"
    build(wolves(9), *options)
    Path("output/.d.printkit").unlink()
    asks("build", write("exp/d.csv", SHIPS))
    assert build("d.csv", "--only=Wolf").json["files"][0]["path"].endswith("d-part.pdf")
    for each in ("d-part.pdf", ".d.printkit"):
        Path("output", each).unlink()
    build(wolves(1), *options)
    assert listed() == ["d-01.png", "d-01.svg", "d-box.pdf", "d.pdf"]


def test_a_shorter_build_removes_its_own_unedited_pages_and_no_others():
    build(wolves(30), "--format=svg")
    for other in ("d-02.csv", "d-more.csv", "dd.csv"):
        build(wolves(10, other), "--format=svg")
    write("output/d-03.svg", "<svg>mine now</svg>")
    shutil.copy("output/d-01.svg", "output/d-09.svg")
    before = set(listed())
    result = build(wolves(1), "--format=svg")
    assert before - set(listed()) == {"d-02.svg", "d-04.svg"}
    assert re.search(r"edited.*: d-03\.svg\..*\[leftover\]", result.err)


def test_names_that_differ_in_case_alone_keep_their_own_pages():
    build(wolves(30, "a/Deck.csv"), "--format=svg")
    pages = {path: path.read_bytes() for path in Path("output").iterdir()}
    shares_files = Path("output/deck-01.svg").exists()  # as on Windows and macOS
    result = run("build", wolves(1, "b/deck.csv"), "--format=svg")
    assert result.status == (2 if shares_files else 0) and pages.items() <= everything().items()


def test_a_failed_build_removes_nothing():
    build(wolves(30), "--format=svg")
    Path("output/d.pdf").mkdir()
    wolves(1)
    before = everything()
    assert run("build", "d.csv", "--format=svg", "--format=pdf").status == 2
    assert everything() == before


def test_a_record_cannot_have_files_outside_its_folder_removed():
    build(wolves(10), "--format=svg")
    record = Path("output/.d.printkit")
    record.write_text(record.read_text().replace("d-02.svg", "../d-02.svg"))
    Path("output/d-02.svg").rename("d-02.svg")
    build("d.csv", "--format=svg")
    assert Path("d-02.svg").exists()


@pytest.mark.parametrize("is_same_source", [False, True])
def test_builds_at_the_same_moment_do_not_mix_their_pages(is_same_source):
    first = wolves(60, "a/d.csv")
    second = [first, "--paper=a3"] if is_same_source else [wolves(30, "b/d.csv")]
    command = [sys.executable, "-m", "printkit", "build", "--format=svg", "--json"]
    runs = [subprocess.Popen(command + each, stdout=subprocess.PIPE) for each in ([first], second)]
    answers = [json.loads(each.communicate()[0]) for each in runs]
    assert sorted(each.returncode for each in runs) == ([0, 0] if is_same_source else [0, 2])
    assert len(listed()) in [len(each["files"]) for each in answers]
    totals = {re.search(r"of (\d+)<", page.read_text())[1] for page in Path().glob("output/*.svg")}
    assert totals == {str(len(listed()))}


@pytest.mark.parametrize(
    "options", [each for each in EVERY_OUTPUT if "--pieces" not in each], ids=str
)
def test_a_part_never_replaces_the_fuller_build(options):
    build(write("d.csv", ANIMALS), *options)
    whole = {path: data for path, data in everything().items() if path.suffix != ".printkit"}
    for name in ("Wolf", "Bear"):
        result = build("d.csv", "--only", name, *options)
        assert "d-part" in result.json["files"][0]["path"] and "d-part-2" not in result.out
    assert whole.items() <= everything().items()


def test_a_part_has_the_usual_name_until_something_fuller_has_it():
    write("d.csv", ANIMALS + "Elk,Runs.\n")
    for only in (["Wolf"], ["Bear"], ["Wolf", "Elk"]):
        build("d.csv", *(f"--only={each}" for each in only))
        assert listed() == ["d.pdf"]
    build("d.csv", "--only=Bear")
    assert "Elk" in Pdf("output/d.pdf").text() and "Bear" in Pdf("output/d-part.pdf").text()


def test_a_setup_sheet_never_replaces_the_maps_tiles():
    build("map-duel", "--setup-only")
    assert listed() == ["map-duel.pdf"]
    build("map-duel")
    whole = Path("output/map-duel.pdf").read_bytes()
    build("map-duel", "--setup-only")
    assert listed() == ["map-duel-setup.pdf", "map-duel.pdf"]
    assert Path("output/map-duel.pdf").read_bytes() == whole


@pytest.mark.parametrize("preview", ["--format=png", "--format=svg", "--pieces"])
def test_changed_compares_with_what_was_printed_and_not_with_a_preview(preview):
    build(write("d.csv", ANIMALS))
    build(write("d.csv", ANIMALS.replace("Mauls", "Sleeps")), preview, *SMALL)
    assert build("d.csv", "--changed").names() == ["Bear"] and Path("output/d.pdf").exists()


def test_pages_count_as_printed_only_for_someone_who_never_makes_a_pdf():
    build(write("d.csv", ANIMALS), "--format=svg")
    write("d.csv", ANIMALS.replace("Mauls", "Sleeps"))
    assert build("d.csv", "--changed", "--format=svg").names() == ["Bear"]
    assert build("d.csv", "--changed").names() == ["Wolf", "Bear"]
