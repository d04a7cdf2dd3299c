"""Forms come from the keys' declarations, and act alike in every tab."""

import re
import shutil
from pathlib import Path

import yaml

from printkit.editor.forms import form_of
from printkit.formats.game.opening import built_in_game
from printkit.formats.tiles.tiles import hex_keys
from support.browser import expect, press, press_slowly, retype, save, says
from support.running import ROOT, write

STATIC = ROOT / "printkit/editor/static"


def box(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true").last


def keys_of(name):
    return yaml.safe_load(Path(name).read_text())


def controls_in(answer):
    if isinstance(answer, list):
        return {name for each in answer for name in controls_in(each)}
    if not isinstance(answer, dict):
        return set()
    own = {answer["control"]} if "control" in answer else set()
    return own | controls_in(list(answer.values()))


def test_the_page_has_every_control_that_a_declaration_names(client):
    """One that it lacks would quietly become a box for text."""
    forms = {
        "game": client.get("/api/game/forms").json,
        "template": client.get("/api/template/forms").json,
        "tiles": form_of(hex_keys(built_in_game("millbrook"))),
    }
    for tab, answer in forms.items():
        files = [STATIC / "ui/fields.js", *(STATIC / tab).glob("*.js")]
        code = "".join(each.read_text("utf-8") for each in files)
        defined = set(re.findall(r'(?:^ +|[{,] )"?([a-z][a-z ]*?)"?(?=[:,(]| })', code, re.M))
        assert len(controls_in(answer)) > 3
        assert controls_in(answer) <= defined


def test_a_games_form_drops_a_stray_key_and_a_choice_that_is_back_at_its_usual(visit):
    write("game.yaml", "kind: game\nterrains: [ice]\nproperties:\n  ore: {Color: red, tint: 2}\n")
    page = visit("game")
    press(page, "Properties")
    expect(box(page, "Colour")).to_have_value("red")
    press(page, "Take out “tint”, which does nothing here")
    box(page, "Type").select_option(label="Yes or no")
    box(page, "Type").select_option(label="Number")
    box(page, "Badge").select_option(label="Token")
    retype(box(page, "Colour"), "teal")
    page.get_by_text("More", exact=True).click(delay=350)
    retype(box(page, "Worth"), "6: 5, 8: 4")
    box(page, "Least").press("ArrowUp")
    retype(box(page, "Most"), "many")
    page.keyboard.press("Tab")
    expect(box(page, "Most")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("summary.error")).to_have_text("More: worth, least, most")
    press(page, "Undo")
    save(page)
    ore = {"Color": "teal", "badge": "token", "worth": {6: 5, 8: 4}, "min": -9998}
    assert keys_of("game.yaml")["properties"] == {"ore": ore}


def test_a_templates_font_is_added_renamed_and_used_and_typing_is_one_undo(visit):
    shutil.copy(next(ROOT.glob("fonts/**/Exo*.ttf")), "sign.ttf")
    write("look.yaml", "kind: template\nboxes:\n  - {text: Ox, at: [5, 5], size: [50, 20]}\n")
    page = visit("template")
    page.get_by_text("More", exact=True).click()
    press(page, "Add a font")
    press(page, "Use it")
    retype(box(page, "Name of the font"), "title")
    press_slowly(page, "Ox")
    box(page, "Font").select_option("title")
    box(page, "Bold").click()
    box(page, "Type size").press("ArrowUp")
    retype(box(page, "Text"), "Musk ox")
    press(page, "Undo")
    expect(box(page, "Text")).to_have_value("Ox")
    says(page, "Ready")
    save(page)
    look = keys_of("look.yaml")
    assert look["fonts"] == {"title": "sign.ttf"}
    assert look["boxes"][0].items() >= {("font", "title"), ("bold", True), ("font_size", 10.5)}
