"""No run loses a file, and each way of failing to write has its own remedy."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from support.games import game, laid, singles
from support.running import ROOT, build, deck, run, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, devices and links")
PRINTKIT = [sys.executable, "-m", "printkit"]


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def refused(*args, code):
    before = everything()
    result = run(*args, "--json")
    assert result.status == 2 and code in result.codes and everything() == before
    return result.err


@pytest.fixture
def heroes():
    for name in ("hero-01.png", "hero-02.png"):
        Image.new("RGB", (700, 400), "red").save(name)
    return write("hero.csv", "name,image\nA,hero-01.png\nB,hero-02.png\n")


@pytest.mark.parametrize("more", [[], ["--only", "B"], ["--hide", "image"], ["--force"]])
def test_a_page_never_replaces_a_cards_picture(heroes, more):
    assert "hero-01.png" in refused(
        "build", heroes, "--format=png", "-o", ".", *more, code="would-replace"
    )


def test_nor_a_back_that_is_not_printed_this_time(heroes):
    cards = deck([{"name": "A"}], name="hero.yaml", back="hero-01.png")
    refused("build", cards, "--format=png", "-o", ".", code="would-replace")


@posix
def test_nor_by_way_of_a_linked_folder(heroes):
    Path("there").symlink_to(".")
    assert run("build", heroes, "--format=png", "-o", "there", "--json").codes >= {"would-replace"}


def test_pages_named_like_pictures_elsewhere_are_written_again_and_again(heroes):
    for _ in range(2):
        assert "leftover" not in build(heroes, "--format=png").codes


@pytest.mark.parametrize("command", [["draw"], ["path", "--from", "0,0"]])
def test_a_maps_picture_never_replaces_a_tiles(command):
    Image.new("RGB", (900, 900), "red").save("lava.png")
    game("terrains: {lava: {image: lava.png}}")
    singles({"A": "terrain: lava"})
    refused(*command, laid([("A", 0, 0)]), "-o", "lava.png", code="would-replace")


def test_generate_never_replaces_the_map_that_it_keeps():
    kept = laid([("Torus", 0, 0)], tileset="battlefield")
    refused("generate", "--players=2", "--keep", kept, "-o", kept, code="would-replace")


@pytest.mark.parametrize(
    "text",
    [
        "# my notes\nkind: tiles\n# used by first.yaml (kind: map)\ntiles: []",
        "name: |\n  kind: map\nkind: cards",
        "Dear diary: today: I wrote\nkind: map\n",
        "cards:\n  - kind: map\n",
    ],
)
def test_generate_knows_a_map_by_reading_it(text):
    refused("generate", "--players=2", "-o", write("mine.yaml", text), code="exists")


def test_two_outputs_never_share_a_name():
    sources = [write(name, "name\nA\n") for name in ("a.csv", "A-Cut.csv")]
    refused("build", *sources, "--format=svg", "--cut=svg", code="duplicate-name")


def cards(count):
    return deck([{"name": "One", "count": count}])


@pytest.mark.parametrize(
    ("first", "then", "stale"),
    [
        (["--format=svg"], ["--format=png"], "deck-01.svg and deck-02.svg"),
        ([], ["--format=svg"], "deck.pdf"),
        (["--cut=dxf"], ["--cut=svg"], "deck-cut-01.dxf"),
        (["--box"], [], "deck-box.pdf"),
        (["--service=gamecrafter"], [], "deck-cards/001-front-one.png"),
    ],
)
def test_stale_files_are_left_over_whatever_their_format(first, then, stale):
    build(cards(10), *first)
    assert "leftover" not in build("deck.yaml", *then).codes
    assert stale in build(cards(1), *then).err


def test_an_earlier_page_that_a_card_now_shows_is_no_leftover():
    build(cards(1), "--format=png", "--paper=150x150mm", "-o", ".")
    assert "leftover" not in build(deck([{"name": "A", "image": "deck-01.png"}]), "-o", ".").codes


def test_an_edit_that_keeps_the_count_outdates_other_formats_but_not_the_box():
    build(cards(1), "--format=svg", "--box")
    assert "earlier build: deck-01.svg." in build(deck([{"name": "Two"}])).err


def writing():
    """A build that has begun to write, and has a long way to go."""
    command = [*PRINTKIT, "build", cards(300), "--format=png"]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL)
    while not list(Path("output").glob(".printkit-*/*.new")):
        assert process.poll() is None
        time.sleep(0.02)
    return process


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stopped_build_cleans_up(name):
    with writing() as process:
        process.send_signal(getattr(signal, name))
        assert process.communicate()[1] == b"Stopped.\n"
    assert process.returncode == 128 + getattr(signal, name) and not Path("output").exists()


@posix
def test_a_later_build_removes_what_a_killed_one_left_and_nothing_of_a_live_one():
    mine = write("output/.printkit-mynotes1/notes.txt", "mine")
    with writing() as process:
        process.send_signal(signal.SIGSTOP)
        build("ship-pawns")
        rooms = list(Path("output").glob(".printkit-*"))
        process.kill()
    assert len(rooms) == 2
    build("ship-pawns")
    assert list(Path("output").glob(".printkit-*")) == [mine.parent]


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.ENOSPC, "Free some space"), (errno.EROFS, "read-only"), (errno.EACCES, "permission")],
)
def test_a_full_or_read_only_disk_has_its_own_remedy(number, words, monkeypatch):
    def fail(path, data):
        raise OSError(number, os.strerror(number), str(path))

    source = cards(1)
    monkeypatch.setattr(Path, "write_bytes", fail)
    said = refused("build", source, code="unwritable")
    assert words in said and "Close" not in said and ".printkit" not in said


@pytest.mark.parametrize("folder", ["taken", "taken/below"])
def test_a_file_in_the_way_is_named(folder):
    write("taken", "mine")
    assert "the file taken is in the way" in refused(
        "build", cards(1), "-o", folder, code="unwritable"
    )


def test_a_folder_in_the_way_is_named():
    Path("output/deck.pdf").mkdir(parents=True)
    assert "deck.pdf: a folder has that name" in refused("build", cards(1), code="unwritable")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("args", [["check", "map-duel"], ["check", "map-duel", "--json"], ["-h"]])
def test_an_answer_that_cannot_be_written_is_an_error_and_no_traceback(args):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PRINTKIT, *args], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2 and len(done.stderr.splitlines()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only UTF-8 in names")
def test_bytes_that_are_not_text_are_blamed_on_the_name_or_seed_that_has_them():
    assert "Rename the file" in refused(
        "build", write("caf\udce9.csv", "name\nA\n"), code="bad-name"
    )
    assert build(deck([{"name": "A"}], name="caf\udce9/deck.yaml"), "-o", "d\udce9").names() == [
        "A"
    ]
    generate = ["generate", "--players=2", "-o"]
    assert "UTF-8" in refused(*generate, "map.yaml", "--seed=\udcff", code="usage")
    refused(*generate, "caf\udce9.yaml", "--seed=1", code="bad-name")


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.gif", "a.webp", "a.bmp", "a.tiff"])
def test_a_picture_given_to_build_is_called_one(name):
    Image.new("RGB", (9, 9)).save(name)
    assert "This is a " in refused("build", name, code="wrong-kind")


@pytest.mark.parametrize(
    "pasted",
    [
        ["Share code: {}"],
        ["{}."],
        ["“{}”,"],
        ["Share", "code:", "{}."],
        ["share code {}"],
        ["try this {} tonight!"],
        ["share code {} see you soon"],
        ["Tonight's map ({}) is a good one"],
        ["{}\u200b"],
    ],
)
def test_a_share_code_works_as_it_is_pasted(pasted):
    code = run("check", "map-duel", "--json").json["share_code"]
    assert (
        run("check", *(each.format(code) for each in pasted), "--json").json["share_code"] == code
    )
    for words in (code.split("-"), [code[:25], code[25:]]):
        assert run("check", *words, "--json").json["share_code"] == code


@pytest.mark.parametrize(
    "args",
    [["check", "map-illegal"], ["build", "naval", "NAVAL"], ["build", "naval", "--hex-size=300"]],
)
def test_a_built_in_goes_by_its_name(args):
    result = run(*args, "--json")
    assert str(ROOT) not in result.err + result.out
    assert result.json["problems"][0]["file"] == args[1]
