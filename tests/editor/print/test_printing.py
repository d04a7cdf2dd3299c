"""The Print tab's routes make what the command makes, and speak of controls where it has flags."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
import yaml

from printkit.build.options import BUILD_SETTINGS
from printkit.build.options.generating import GENERATE_SETTINGS
from printkit.editor.settings import as_control, by_label
from printkit.model.problems import Mention
from support.reading import Pdf
from support.running import run, write

DECK = "kind: cards\ncards: [{name: Wolf, count: 2}, {name: Bear}, {name: Owl}]\n"
TILES = "kind: tiles\ntiles: [{name: Crag, hexes: [{at: [0, 0], terrain: high}]}]\n"
FACE = "kind: template\nboxes: [{text: Own look $name}]\n"


@pytest.fixture(autouse=True)
def files(client):
    write("project/deck.yaml", DECK)
    write("project/set.yaml", TILES)


def ask(client, route="", **keys):
    return client.post(f"/api/print{route}", json={"name": "deck.yaml", **keys})


def downloaded(client, route="/api/print/pack", **keys):
    answer = client.post(route, json=keys).json
    assert "address" in answer, answer
    file = client.get(answer["address"])
    assert answer["name"] in file.headers["Content-Disposition"]
    return answer, write_bytes(answer["name"], file.data)


def write_bytes(name, data):
    Path(name).write_bytes(data)
    return Path(name)


def text_of(client, **keys):
    return Pdf(downloaded(client, **{"name": "deck.yaml", **keys})[1]).text()


def codes(answer):
    return [each["code"] for each in answer.json["problems"]]


def only_problem(answer):
    (problem,) = (each for each in answer.json["problems"] if each["level"] == "error")
    return problem


def test_every_setting_of_a_build_has_a_control_with_a_name_of_its_own(client):
    sections = client.get("/api/print/form").json["sections"]
    controls = [control for section in sections for control in section["controls"]]
    assert {each["name"] for each in controls} == {*BUILD_SETTINGS, "output"} - {"force"}
    assert len({each["label"] for each in controls}) == len(controls)
    assert all(section["title"] for section in sections) and "--" not in json.dumps(sections)


@pytest.mark.parametrize("wording", [as_control, by_label])
def test_no_setting_is_worded_as_a_flag(wording):
    keys = [each.key for each in (*BUILD_SETTINGS.values(), *GENERATE_SETTINGS.values())]
    for key in [*keys, "output", "player"]:
        for value in ("", "3"):
            assert not re.search("--|_", wording(Mention(key, value)))


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ({"paper": "letter"}, "--paper letter"),
        ({"cutter": "silhouette", "box": True}, "--cutter silhouette --box"),
        ({"format": ["pdf", "svg"], "only": ["Owl"]}, "--format pdf --format svg --only Owl"),
        ({"service": "gamecrafter", "only": ["Wolf"]}, "--service gamecrafter --only Wolf"),
        (
            {"tabletop": "tts", "base_url": "https://example.org/a"},
            "--tabletop tts --base-url https://example.org/a",
        ),
    ],
)
def test_a_download_is_the_commands_files_and_summary(client, keys, line):
    assert ask(client, **keys).json["pages"]
    answer, file = downloaded(client, name="deck.yaml", **keys)
    said = run("build", "project/deck.yaml", *line.split()).out
    made = (each for each in Path("output").rglob("[!.]*") if each.is_file())
    wanted = {each.relative_to("output").as_posix(): each.read_bytes() for each in made}
    got = {file.name: file.read_bytes()}
    if len(wanted) > 1:
        archive = zipfile.ZipFile(io.BytesIO(got["deck.zip"]))
        got = {name: archive.read(name) for name in archive.namelist()}
    assert got == wanted
    assert answer["summary"] == said.replace("output/", "").splitlines()
    left = {each.name for each in Path("project").rglob("[!.]*") if each.is_file()}
    assert left == {"deck.yaml", "set.yaml"}


def test_several_sources_share_a_preview_a_list_of_pieces_and_a_zip(client):
    both = {"others": [{"name": "set.yaml"}]}
    groups = ask(client, "/contents", only=["*o*"], **both).json["groups"]
    assert [[tuple(each.values()) for each in group["pieces"]] for group in groups] == [
        [("Wolf", 2, True), ("Bear", 1, False), ("Owl", 1, True)],
        [("Crag", 1, False)],
    ]
    shown = ask(client, box=True, **both).json
    assert [page["title"] for page in shown["pages"]] == ["deck", *["Box for deck"] * 2, "set"]
    assert client.get(f"/api/print/{shown['job']}/2/20").mimetype == "image/png"
    _, file = downloaded(client, name="deck.yaml", **both)
    assert zipfile.ZipFile(file).namelist() == ["deck.pdf", "set.pdf"]


def test_changed_compares_with_what_was_last_saved_in_the_output_folder(client):
    (warning,) = ask(client, changed=True).json["problems"]
    assert warning["message"].startswith("Nothing of deck has been downloaded")
    assert ask(client, "/write").json["summary"][0] == "output/deck.pdf: 1 sheet, 4 pieces"
    assert ask(client, changed=True).json["pages"] == []
    assert "address" not in ask(client, "/pack", changed=True).json
    write("project/deck.yaml", DECK.replace("Owl", "Hawk"))
    said = run("build", "project/deck.yaml", "-o", "project/output", "--changed").out
    assert "1 sheet, 1 piece" in said
    text = text_of(client, changed=True)
    assert "Hawk" in text and "Wolf" not in text


def changes(client, **keys):
    notes = ask(client, changed=True, **keys).json["problems"]
    return [each["message"] for each in notes if each["code"] == "changed"]


@pytest.mark.parametrize("route", ["/pack", "/write"])
def test_a_reprint_of_ticked_pieces_counts_for_just_those(client, route):
    def give(wolf, bear):
        cards = f"[{{name: Wolf, text: {wolf}}}, {{name: Bear, text: {bear}}}, {{name: Owl}}]"
        write("project/deck.yaml", f"kind: cards\ntemplate: basic\ncards: {cards}")

    give("a", "b")
    ask(client, "/pack", backs="long-edge")
    give("x", "y")
    ask(client, "/pack", format=["svg"])
    ask(client, route, only=["Wolf"], bleed="1mm")
    assert changes(client) == ["Replace: Bear."]
    give("a", "y")
    assert changes(client) == ["Replace: Wolf and Bear."]
    ask(client, route, changed=True)
    assert changes(client) == []


def test_sources_of_one_name_each_keep_their_own_record(client):
    others = ["built/deck.yaml", "other/deck.yaml"]
    for name in others:
        write(f"project/{name}", f"kind: cards\ncards: [{{name: {name}}}]")
    ask(client, "/write", name=others[0])
    for name in ("deck.yaml", others[1]):
        downloaded(client, name=name)
    for name in ("deck.yaml", *others):
        assert codes(ask(client, name=name, changed=True)) == ["unchanged"]
    assert only_problem(ask(client, "/write"))["answers"]


def test_what_was_downloaded_untitled_still_counts_once_it_is_saved(client):
    document = {"kind": "cards", "cards": [{"name": "Fish"}]}
    downloaded(client, name="cards.yaml", document=document)
    client.post("/api/save", json={"name": "pond.yaml", "document": document})
    assert codes(ask(client, name="pond.yaml", changed=True)) == ["unchanged"]


def test_a_folder_that_takes_no_records_still_gives_its_download(client):
    write("project/output", "in the way")
    write("project/.printkit-editor.json", '{"paper": 5, "printer": ')
    assert client.get("/api/print/form").json["preferences"] == {"paper": "", "printer": ""}
    answer, _ = downloaded(client, name="deck.yaml")
    assert "not-recorded" in [each["code"] for each in answer["problems"]]


@pytest.mark.parametrize(
    ("name", "text"), [("in/deck.yaml", DECK), ("in/set.yaml", TILES)], ids=["deck", "set"]
)
def test_a_document_replaces_its_own_exports_whether_saved_or_not(client, name, text):
    def written(name, text=None, **keys):
        document = {"document": yaml.safe_load(text)} if text else {}
        return ask(client, "/write", name=name, **document, **keys)

    assert written(Path(name).name, text, paper="a3").json["summary"]
    Path(f"project/{Path(name).name}").unlink()
    write(f"project/{name}", text)
    assert written(name).json["summary"]
    assert written(name, text.replace("Crag", "Tor").replace("Owl", "Hawk")).json["summary"]
    assert written(name, paper="letter").json["summary"]
    write(f"project/other/{Path(name).name}", text)
    assert only_problem(written(f"other/{Path(name).name}"))["code"] == "would-replace"
    assert written(f"other/{Path(name).name}", force=True).json["summary"]


def test_a_copy_of_a_built_in_replaces_the_built_ins_export(client):
    assert ask(client, "/write", name="ship-pawns").json["summary"]
    write("project/ship-pawns.yaml", DECK)
    assert ask(client, "/write", name="ship-pawns.yaml").json["summary"]


def test_a_save_for_this_computer_is_only_written_where_its_paths_lead(client):
    assert ask(client, tabletop="tts").json["holds_paths"]
    assert "output folder" in only_problem(ask(client, "/pack", tabletop="tts"))["message"]
    ask(client, "/write", tabletop="tts", output="online/now")
    save = Path("project/online/now/deck-tts/deck.json").read_text()
    paths = re.findall(r'"file:///([^"]+)"', save)
    assert paths and all(Path(json.loads(f'"{each}"')).is_file() for each in paths)


@pytest.mark.parametrize(
    "keys",
    [
        {"output": "../elsewhere"},
        {"output": "link"},
        {"printer": "../printer.yaml"},
        {"template": "../face.yaml"},
        {"others": [{"name": "../deck.yaml"}]},
    ],
)
def test_no_setting_leads_out_of_the_workspace(client, keys):
    write("printer.yaml", "kind: printer")
    write("face.yaml", FACE)
    write("deck.yaml", DECK)
    Path("project/link").symlink_to(Path.cwd())
    before = set(Path().iterdir())
    assert "inside" in only_problem(ask(client, "/write", **keys))["message"]
    assert set(Path().iterdir()) == before and not Path("project/output").exists()


def test_a_spreadsheet_is_read_as_the_settings_say_with_a_template_of_the_users(client):
    write("project/looks/face.yaml", FACE)
    write("project/rows.csv", "Beast;Copies\nWolf;3\n")
    keys = {"name": "rows.csv", "column": ["name=Beast", "count=Copies"]}
    assert text_of(client, template="looks/face.yaml", **keys).count("Own look Wolf") == 3
    assert "Own look" not in text_of(client, template="auto", **keys)


def test_an_open_deck_is_read_as_if_it_were_its_own_file(client):
    write("project/decks/face.yaml", FACE)
    deck = {"kind": "cards", "Template": "face.yaml", "cards": [{"Name": "Lynx"}]}
    source = {"name": "decks/new.yaml", "document": deck}
    assert "Own look Lynx" in text_of(client, **source)
    assert "decks/face.yaml" in ask(client, "/contents", **source).json["read"]
    game = {"kind": "game", "terrains": ["dune"]}
    assert "Dune" in text_of(client, name="game.yaml", document=game)


def test_the_files_read_are_told_even_when_one_is_broken(client):
    write("project/face.yaml", "kind: template\nboxs: []")
    write("project/deck.yaml", f"{DECK}template: face.yaml")
    assert {"deck.yaml", "face.yaml"} <= set(ask(client, "/contents").json["read"])


@pytest.mark.parametrize(
    ("keys", "message", "buttons"),
    [
        ({"hex_size": "huge"}, 'Hex size: "huge" is not a length.', []),
        (
            {"one_per_page": True, "backs": "fold"},
            '"A page for each piece" doesn\'t go with "Backs" set to "Across a fold".',
            ['Untick "A page for each piece"', 'Reset "Backs"'],
        ),
        (
            {"name": "poster.yaml"},
            "Use less margin or bleed, a larger paper, or tick Split to print it in parts.",
            ['Tick "Split pieces too large for the paper"'],
        ),
        (
            {"name": "extra.yaml", "no_expansion": True},
            'nothing to print with "With the expansions\' tiles" unticked.',
            ['Tick "With the expansions\' tiles"'],
        ),
    ],
)
def test_a_refusal_names_controls_and_offers_buttons(client, keys, message, buttons):
    write(
        "project/poster.yaml", f"{DECK}size: 400x400mm".replace(", {name: Bear}, {name: Owl}", "")
    )
    write("project/extra.yaml", TILES.replace("Crag,", "Crag, expansion: More,"))
    problem = only_problem(ask(client, **keys))
    assert message in problem["message"]
    assert [each["label"] for each in problem["fixes"]] == buttons


def test_readings_become_a_profile_that_replaces_nothing_unasked(client):
    def save(**keys):
        return client.post("/api/calibration/profile", json={"name": "laser", **keys})

    assert "Line across: " in only_problem(save(across="15"))["message"]
    assert all(save(name=name).status_code == 422 for name in ("../out", "deck", ".hidden"))
    save(paper="letter", backs="short-edge", across="14.95cm", a_right="1", b_down="-0,5")
    keys = yaml.safe_load(Path("project/laser.yaml").read_text())
    assert (keys["across"], keys["a"], keys["b"]) == ("149.5mm", [1, 0], [0, -0.5])
    _, sheet = downloaded(client, "/api/calibration/sheet", printer="laser.yaml")
    run(
        "calibrate", "--paper", "letter", "--backs", "short-edge", "--printer", "project/laser.yaml"
    )
    assert sheet.read_bytes() == Path("output/calibration.pdf").read_bytes()
    conflict = save(down="151")
    assert conflict.status_code == 409 and "149.5" in Path("project/laser.yaml").read_text()
    save(down="151", version=conflict.json["version"])
    assert "down: 151mm" in Path("project/laser.yaml").read_text()


def test_a_translation_is_downloaded_under_its_own_name(client):
    write("project/deck.yaml", "kind: cards\ncards: [{name: Owl, name_de: Eule}]\n")
    _, file = downloaded(client, name="deck.yaml", language="de")
    assert file.name == "deck.pdf" and "Eule" in Pdf(file).text()


def test_a_download_of_one_piece_of_a_project_is_not_named_as_the_whole(client):
    write("project/game.yaml", "kind: project\nparts: [deck.yaml]\n")
    _, file = downloaded(client, name="game.yaml", only=["Owl"])
    assert file.name == "game-part.pdf"


def test_a_downloaded_setup_sheet_is_a_change_only_once(client):
    def lay(turn):
        tiles = f"[{{name: Torus, at: [0, 0], turn: {turn}}}]"
        write("project/duel.yaml", f"kind: map\ntileset: battlefield\ntiles: {tiles}\n")

    lay(0)
    downloaded(client, name="duel.yaml", ink_saver=True)
    lay(1)
    _, file = downloaded(client, name="duel.yaml", ink_saver=True, changed=True)
    assert len(Pdf(file)) == 1
    assert not ask(client, name="duel.yaml", ink_saver=True, changed=True).json["pages"]
