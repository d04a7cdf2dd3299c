"""Text files that are not Unicode: a run asks, and each answer works."""

import json
import shlex

import pytest

import printkit
from printkit.formats.sources import kind_of
from printkit.model.access import ANYTHING
from support.reading import Pdf
from support.running import build, run, write

FORMS = {
    "deck.csv": "name,text\n{0},Rests.\n",
    "list.yaml": "- name: {0}\n  text: Rests.\n",
    "list.json": '[{{"name": "{0}", "text": "Rests."}}]',
    "deck.yaml": "kind: cards\ncards: [{{name: {0}, text: Rests.}}]\n",
}
SET = "kind: tiles\ntiles:\n- {name: Łąka, hexes: [{at: [0, 0], terrain: low, limit: 2}]}\n"
MAP = "kind: map\n# Żółw\ntileset: set.yaml\ntiles: [{name: Łąka, at: [0, 0]}]\n"


def answers(result):
    assert result.status == 2 and result.codes == {"encoding"}
    return result.json["problems"][0].get("answers", [])


@pytest.mark.parametrize("file", FORMS)
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łucznik", "cp1250"), ("Señor", "cp1252"), ("Корабль", "cp1251"), ("Épée", "mac-roman")],
)
def test_the_answer_that_reads_right_prints_right(file, name, encoding, tmp_path):
    write(file, FORMS[file].format(name).encode(encoding))
    offered = answers(run("build", file, "--json"))
    assert not (tmp_path / "output").exists()
    chosen = next(each for each in offered if each["meaning"].startswith(name))
    result = build(file, *shlex.split(chosen["options"]))
    assert name in Pdf(result.json["files"][0]["path"]).text() and not result.codes


def test_the_samples_tell_apart_encodings_that_share_the_first_letter():
    write("deck.csv", "name\nból\nkról\ngóra\nmiód\nżaba\n".encode("cp1250"))
    meanings = [each["meaning"] for each in answers(run("build", "deck.csv", "--json"))]
    assert "ból … żaba (Central European)" in meanings
    assert "ból … ¿aba (Western European)" in meanings


def test_only_encodings_that_can_read_the_file_are_offered():
    write("deck.csv", "name\nLoď a síť\n".encode("cp1250"))
    for given in ((), ("--encoding", "windows-1252")):
        offered = json.dumps(answers(run("build", "deck.csv", "--json", *given)))
        assert "windows-1250" in offered and "windows-1252" not in offered


@pytest.mark.parametrize(
    "data", ["name\nWolf\n".encode("utf-16")[:-1], b"\xef\xbb\xbfname\n\xe9\n", b"\x89\x01\0\xff"]
)
def test_a_damaged_file_is_offered_no_encoding(data):
    assert answers(run("build", write("deck.csv", data), "--json")) == []


@pytest.mark.parametrize("encoding", ["iso-2022-jp", "utf-16-le"])
def test_a_named_encoding_holds_though_its_bytes_pass_for_utf_8(encoding):
    write("deck.csv", "Имя,name\n1,Кот\n".encode(encoding))
    assert build("deck.csv", "--encoding", encoding).names() == ["Кот"]


@pytest.mark.parametrize("cards", ["deck.csv", "list.yaml", "list.json"])
@pytest.mark.parametrize("by_key", [False, True])
def test_unicode_files_of_the_same_run_are_read_as_unicode(cards, by_key):
    write(cards, FORMS[cards].format("Łucznik").encode("cp1250"))
    boxes = 'kind: template\nboxes: [{text: "Żółw $name $text", at: [5, 5], size: [50, 30]}]'
    write("look.yaml", boxes.encode("cp1250"))
    key = "encoding: windows-1250" if by_key else ""
    write("own.yaml", f"kind: cards\nname: Świat\ntemplate: look.yaml\ncards: {cards}\n{key}")
    result = build("own.yaml", *([] if by_key else ["--encoding", "windows-1250"]))
    text = Pdf(result.json["files"][0]["path"]).text()
    assert "Świat" in text and "Żółw Łucznik" in text


def test_a_key_does_no_harm_once_the_spreadsheet_is_saved_as_utf_8():
    write("deck.csv", FORMS["deck.csv"].format("Łucznik"))
    deck = write("own.yaml", "kind: cards\ncards: deck.csv\nencoding: windows-1250")
    assert build(deck).names() == ["Łucznik"]


def test_a_key_holds_for_its_own_file_and_for_an_included_set():
    write("set.yaml", SET.encode("cp1250"))
    own = "kind: tiles\nname: Świat\nencoding: 'windows-1250'\ninclude: set.yaml\n"
    result = build(write("own.yaml", own.encode("cp1250")))
    assert result.names() == ["Łąka"] and "Świat" in Pdf("output/own.pdf").text()


@pytest.mark.parametrize(
    "command",
    [
        "check map.yaml",
        "build map.yaml",
        "draw map.yaml -o map.svg",
        "path map.yaml --from Łąka:1",
        "generate --tileset set.yaml --players 2 -o new.yaml",
        "generate --keep map.yaml --players 2 -o new.yaml",
        "init new --from set.yaml",
        "calibrate --printer printer.yaml",
    ],
)
def test_every_command_asks_and_takes_the_answer(command):
    write("set.yaml", SET.encode("cp1250"))
    write("map.yaml", MAP.encode("cp1250"))
    write("printer.yaml", "kind: printer\n# Żółw\npaper: a4\n".encode("cp1250"))
    assert answers(run(*command.split(), "--json"))
    result = run(*command.split(), "--json", "--encoding", "windows-1250")
    assert "encoding" not in result.codes


def test_python_asks_and_takes_the_answer():
    write("set.yaml", SET.encode("cp1250"))
    write("map.yaml", MAP.encode("cp1250"))
    with pytest.raises(printkit.InputError, match=r'encoding="windows-1250" +Żółw'):
        printkit.load_map("map.yaml")
    with pytest.raises(printkit.InputError, match="no encoding"):
        printkit.load_map("map.yaml", encoding="polish")
    assert printkit.load_map("map.yaml", encoding="windows-1250")
    assert printkit.build_sheets("set.yaml", encoding="windows-1250").pieces[0].name == "Łąka"


def test_a_file_has_a_kind_before_its_encoding_is_known():
    assert kind_of(write("map.yaml", MAP.encode("cp1250")), ANYTHING) == "map"
    assert kind_of(write("set.csv", "terrain\nłąka\n".encode("cp1250")), ANYTHING) == "tiles"
