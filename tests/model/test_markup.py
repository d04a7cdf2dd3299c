"""Markup read into spans. Each is shown here as its text, in B[…], I[…], U[…] or S[…] if styled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.model.markup import escaped, parse_markup, unstyled
from support.reading import Pdf
from support.running import build, write


def basic_spans(*parts):
    return parse_markup(*parts, basic=True).spans


def rich_spans(*parts):
    return parse_markup(*parts).spans


SIGNS = ["*", "**", "\\", "n", "a", "5", " ", "\n", "<b>", "</B>", "<i>", "</i>", "<br/>", "{", "}"]
SIGNS += ["_", "[u]", "[/u]", "<p>", "</p>", "<li>", "&amp;", "&"]
ANY_TEXT = st.lists(st.sampled_from(SIGNS), max_size=14).map("".join)


def shown(spans):
    parts = []
    for span in spans:
        text = f"icon({span.text})" if span.icon else span.text
        style = "B" * span.style.bold + "I" * span.style.italic
        style += "U" * span.underlined + "S" * span.struck + (span.colour or "")
        parts.append(f"{style}[{text}]" if style else text)
    return "".join(parts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*a* **b** ***c***", "I[a] B[b] BI[c]"),
        ("*a **b** c*", "I[a ]BI[b]I[ c]"),
        ("***a** b*", "BI[a]I[ b]"),
        ("**a *b***", "B[a ]BI[b]"),
        ("*a***b**", "I[a]B[b]"),
        ("*a *b* c*", "I[a ]bI[ c]"),
        ("*“So,” she said.* (*…and*)", "I[“So,” she said.] (I[…and])"),
        ("*5 and *six*", "*5 and I[six]"),
        ("_Mist_ and _a_b c_.", "I[Mist] and I[a_b c]."),
        ("*2*X*Y*", "I[2*X*Y]"),
        ("获得*两个*金币", "获得I[两个]金币"),
        ("[b]a[/b] [I]b[/i] [u]c[/u] [s]d[/s][br]", "B[a] I[b] U[c] S[d]\n"),
        ("<strong>a</strong> <em>b</em> <u>c <b>d</b></u>", "B[a] I[b] U[c ]BU[d]"),
        ("[b]*a*[/b] *<u>b</u>*", "BI[a] IU[b]"),
        ("a &amp; b&nbsp;&#8212;&#x41; &lt;b&gt;c&lt;/b&gt;", "a & b\xa0—A <b>c</b>"),
        ("&#123;gold&#125; &amp;amp;", "{gold} &amp;"),
        ('<span class="k">a</span> [color=red]b[/color]', "a #ff0000[b]"),
        ("<color=#f00>a<FONT Color='Blue'>b</font>c</color>", "#ff0000[a]#0000ff[b]#ff0000[c]"),
        ('<i style="color: rgb(0, 0, 9); font-weight: 700">a</i>', "BI#000009[a]"),
        ('<span style="background-color: red">a</span>', "a"),
        ("<font color=blod><b>a</b></font>", "<font color=blod>B[a]</font>"),
        ("<p>a</p>\n<p>b</p>", "\na\nb\n"),
        ("a<ul> <li>b</li> <li><p>c</p></ul>d", "a\n• b\n• c\nd"),
        ("<ol><li>a<li>b</ol>", "\n1. a\n2. b\n"),
        ("10<sup>2</sup> H<sub>2</sub>O 1<sup>st</sup>", "10² H₂O 1st"),
        (r"A:\nyes C:\nNo", "A:\nyes C:\nNo"),
        ("<B>a<i>b</I></b>", "B[a]BI[b]"),
        ("<b>a<i>b</b>", "B[a<i>b]"),
        (r"a\nb<br>c<BR/>d<br />e", "a\nb\nc\nd\ne"),
        (r"*a\nb*", "I[a\nb]"),
        (r"*one\n*two", "*one\n*two"),
        (r"\*a\* \<b>b</b> \{gold} \\n", r"*a* <b>b</b> {gold} \n"),
        ("*Pay {gold}*", "I[Pay ]I[icon(gold)]"),
    ],
)
def test_rich_markup(text, expected):
    assert shown(rich_spans(text)) == expected
    assert parse_markup(text).has_rich_signs


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4", '<img src="a.png">', "a < b > c", "*", "5*", "5*, 6* or 7*", "*/*", "1+*/1+*",
        "(*) and (*)", "* one\n* two", "***", "<b>open", "shut</i>", r"C:\art", "a\\", "**a*",
        "**2*3**", "Pay **two** {gold}", "{*}{*}", "**5***",
    ],
)  # fmt: skip
def test_all_else_prints_as_under_basic_markup(text):
    assert shown(rich_spans(text)) == shown(basic_spans(text))
    assert not parse_markup(text).has_rich_signs


@pytest.mark.parametrize("read", [basic_spans, rich_spans])
@pytest.mark.parametrize(
    "text",
    [
        "2*X*Y", "2*d6*3", "f*ck and sh*t", "f**k and s**t", "2**X**Y", "x**2 + y**2", "*****",
        "2*(X+1)*Y", "(a+b)*c*(d)", "*See 2*3", "sh*t costs 5*", 'Use "*" or "*"', "1* or 2*",
        "a_b_c", "_ and _.", '"_" or "_"', "____ or ____", "__init__", r"Open C:\new\notes",
        "R&D; Q&A", "&notes; &amp", "[B][U] or [s]", "<p> drinks", "[b]a</b>", "a <b and c> d",
        '<i class="sword"></i>', "[img]a.png[/img]",
    ],
)  # fmt: skip
def test_signs_that_style_nothing_print_as_typed(read, text):
    assert shown(read(text)) == text


@pytest.mark.parametrize("read", [basic_spans, rich_spans])
def test_bold_needs_one_end_at_a_words_edge(read):
    assert shown(read("**F**ire **2**{gold} **Hit:**now")) == "B[F]ire B[2]icon(gold) B[Hit:]now"
    assert shown(read("f**k **it** 得**两**个")) == "f**k B[it] 得B[两]个"
    assert shown(read("**", "*", "**")) == "B[*]"


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["**", "*", "**"], "B[*]"),
        (["Cost **", "", "**"], "Cost "),
        (["**Speed ", "", "**"], "B[Speed ]"),
        (["", "*a", " and ", "b*", ""], "*a and b*"),
        (["", "<b>a", "", "b</b>", ""], "<b>ab</b>"),
        (["*", "a*b", ""], "*a*b"),
        (["*", "a *b* c", "*"], "I[a ]bI[ c]"),
        (["**", "a\\", "**n"], "B[a\\]n"),
        (["<i>{", "gold", "}</i>"], "I[icon(gold)]"),
    ],
)
def test_a_cells_signs_pair_only_with_each_other(parts, expected):
    assert shown(rich_spans(*parts)) == expected


@given(ANY_TEXT)
def test_escaped_text_prints_as_typed(text):
    assert shown(rich_spans(escaped(text))) == text


@given(ANY_TEXT, ANY_TEXT)
def test_no_cell_changes_the_one_beside_it(first, second):
    together = rich_spans("", first, "\n", second, "")
    assert "".join(map(letters, together)) == "".join(
        map(letters, [*rich_spans(first), *rich_spans("\n"), *rich_spans(second)])
    )


def letters(span):
    return "".join(f"{letter}{span.style}" for letter in span.text)


def test_unstyled_text_keeps_its_words_and_icons():
    assert unstyled(r"The *Ark*\n\*5 {gold}") == "The Ark\n*5 {gold}"


def test_a_tags_colour_reaches_the_paper_and_only_its_own_words():
    def red_pixels(text):
        source = write("a.csv", f"Name,Text\nWolf,{text}\n")
        raster = Pdf(build(source).json["files"][0]["path"]).raster(per_mm=8)
        return (raster.rgb == (200, 0, 9)).all(axis=2).sum()

    one = red_pixels("Deal <font color=#c80009>FIRE</font> FIRE now.")
    assert 0 < one < 0.7 * red_pixels("Deal <font color=#c80009>FIRE FIRE</font> now.")
