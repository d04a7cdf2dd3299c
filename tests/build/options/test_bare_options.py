"""What a spreadsheet with no deck file can still print."""

import subprocess

from PIL import Image

from support.reading import Pdf, polygon
from support.running import build, program, write


def test_emoji_print_and_stay_searchable():
    result = build(write("rats.csv", "name,text\nRats,Pay 2 🪙 for each 🐀.\n"))
    command = [program("pdftotext"), "-enc", "UTF-8", "output/rats.pdf", "-"]
    text = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    assert "🪙" in text and "🐀" in text
    assert all(each["level"] == "note" for each in result.json["problems"])
    assert "Noto Emoji" in result.err


def test_has_bleed_puts_a_pictures_own_bleed_outside_the_cut():
    picture = Image.new("RGB", (815, 1110), "red")
    picture.paste("blue", (35, 35, 780, 1075))
    picture.save("face.png")
    write("whole.yaml", "kind: template\nboxes: [{image: $image}]")
    cards = write("faces.csv", "image\nface.png\n")
    result = build(cards, "--template", "whole.yaml", "--has-bleed", "3mm")
    left, top, _, _ = polygon(result.pages()[0][0]).bounds
    raster = Pdf("output/faces.pdf").raster(per_mm=10)
    assert raster.colour(left + 0.4, top + 40) == (0, 0, 255)
    assert raster.colour(left - 0.6, top + 40) == (255, 0, 0)
