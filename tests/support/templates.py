"""Small templates, and the cards that they print."""

import json

from support.reading import Pdf, polygon
from support.running import build, write


def template(*boxes, name="look.yaml", **keys):
    listed = {"boxes": boxes} if boxes else {}
    write(name, json.dumps({"kind": "template", **keys, **listed}, indent=1))
    return name


def words(text, y=10, **keys):
    return {"text": text, "at": [5, y], "size": [50, 8], **keys}


def texts(result):
    """What each piece on the first sheet says, without spaces."""
    pdf = Pdf("output/deck.pdf")
    return {each["name"]: pdf.text_within(0, polygon(each)) for each in result.pages()[0]}


def alone(deck, *options, page=0):
    """The first piece's outline on a page of its own, and that page."""
    result = build(deck, "--one-per-page", *options)
    return polygon(result.pages()[page][0]), Pdf("output/deck.pdf").raster(page, per_mm=10)
