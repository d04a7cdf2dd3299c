"""A user's PDF, bound in as it is."""

import io
from pathlib import Path

import pypdf
import pytest
from pypdf.annotations import Link
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject, TextStringObject
from reportlab.pdfgen.canvas import Canvas

from support.reading import Pdf
from support.running import build, run, write


def pages(*texts):
    file = io.BytesIO()
    canvas = Canvas(file, (300, 400))
    for text in texts:
        canvas.drawString(50, 200, text)
        canvas.showPage()
    canvas.save()
    return pypdf.PdfWriter(clone_from=file)


def data(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def keys(**values):
    return DictionaryObject({NameObject(f"/{name}"): each for name, each in values.items()})


def locked(password):
    writer = pages("Secret")
    writer.encrypt(password, "owner")
    return data(writer)


def scrambled():
    writer = pages("First")
    writer.pages[0].compress_content_streams()
    whole = data(writer)
    at = whole.index(b"stream\nx") + 20
    return whole[:at] + bytes(8) + whole[at + 8 :]


def test_its_pages_keep_their_text_size_and_rotation_and_the_project_its_bookmarks():
    writer = pages("First", "Second")
    writer.pages[1].rotate(90)
    write("rules.pdf", data(writer))
    write("game.yaml", "kind: project\nparts: [{file: rules.pdf, name: The rules}]")
    build("game.yaml", "-o", "out")
    pdf = Pdf("out/game.pdf")
    assert [pdf.text(1), pdf.text(2)] == ["First", "Second"]
    read = pdf.structure
    assert [(*page.mediabox[2:], page.rotation) for page in read.pages[1:]] == [
        (300, 400, 0),
        (300, 400, 90),
    ]
    marks = {each.title: read.get_destination_page_number(each) for each in read.outline}
    assert marks["The rules"] == 1 and read.viewer_preferences.print_scaling == "/None"
    build("game.yaml", "-o", "again")
    assert Path("again/game.pdf").read_bytes() == Path("out/game.pdf").read_bytes()


def test_no_script_link_or_attachment_comes_along():
    writer = pages("First")
    script = keys(S=NameObject("/JavaScript"), JS=TextStringObject("app.alert(1)"))
    writer.root_object.update(keys(OpenAction=script))
    writer.pages[0].update(keys(AA=keys(O=script)))
    writer.add_attachment("notes.txt", b"private")
    writer.add_annotation(0, Link(rect=(0, 0, 50, 50), url="https://example.test"))
    signs = b"/JavaScript", b"/URI", b"/EmbeddedFile"
    assert all(sign in write("rules.pdf", data(writer)).read_bytes() for sign in signs)
    build("rules.pdf", "-o", "out")
    assert not any(sign in Path("out/rules.pdf").read_bytes() for sign in signs)


def test_a_filled_field_prints():
    canvas = Canvas("rules.pdf", (300, 400))
    canvas.acroForm.textfield(name="player", value="Ada", x=50, y=200)
    canvas.showPage()
    canvas.save()
    build("rules.pdf", "-o", "out")
    assert Pdf("out/rules.pdf").text() == "Ada"


def test_a_hidden_layer_stays_hidden():
    writer = pages("")
    layer = writer._add_object(keys(Type=NameObject("/OCG")))
    layers = ArrayObject([layer])
    writer.root_object.update(keys(OCProperties=keys(OCGs=layers, D=keys(OFF=layers))))
    content = StreamObject()
    content.set_data(b"/OC /Notes BDC 0 0 300 200 re f EMC 0 200 300 200 re f")
    resources = keys(Properties=keys(Notes=layer))
    writer.pages[0].update(keys(Contents=writer._add_object(content), Resources=resources))
    write("rules.pdf", data(writer))
    build("rules.pdf", "-o", "out")
    grey = Pdf("out/rules.pdf").raster(0, 1).picture.convert("L")
    assert grey.getpixel((50, 20)) == 0 and grey.getpixel((50, 120)) == 255


def test_one_with_only_an_owners_password_opens():
    write("rules.pdf", locked(""))
    build("rules.pdf", "-o", "out")
    assert Pdf("out/rules.pdf").text() == "Secret"


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (lambda: locked("open sesame"), "is locked"),
        (lambda: b"", "is empty"),
        (lambda: b"Rules", "is not a PDF"),
        (lambda: data(pages("First"))[:-200], "is damaged"),
        (lambda: b"%PDF-1.7\nnonsense\n%%EOF", "is damaged"),
        (scrambled, "page 1 can't be read"),
        (lambda: data(pypdf.PdfWriter()), "has no pages"),
    ],
)
def test_one_that_cant_be_printed_says_why(content, fault):
    write("rules.pdf", content())
    result = run("build", "rules.pdf", "-o", "out", "--json")
    assert result.status == 2 and result.codes == {"bad-pdf"}
    assert fault in result.json["problems"][0]["message"]


def test_a_page_has_changed_if_it_looks_different():
    write("rules.pdf", data(pages("First", "Move 2", "Third")))
    build("rules.pdf", "-o", "out")
    write("rules.pdf", data(pages("New", "First", "Move 3", "Third")))
    build("rules.pdf", "-o", "out", "--changed")
    assert Pdf("out/rules-changed.pdf").text() == "New Move 3"


def test_as_svg_a_page_is_a_picture():
    write("rules.pdf", data(pages("First")))
    build("rules.pdf", "-o", "out", "--format", "svg")
    assert "data:image/png" in Path("out/rules-01.svg").read_text()


def test_it_is_never_replaced_by_its_own_output():
    original = write("rules.pdf", data(pages("First"))).read_bytes()
    assert run("build", "rules.pdf", "-o", ".", "--force").status
    assert Path("rules.pdf").read_bytes() == original
