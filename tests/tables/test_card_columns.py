"""Which columns print and as what, and which gives the copies: right, or asked about."""

import json

import pytest

from support.questions import answered, options, words
from support.running import build, deck, run, write
from support.workbooks import book_of, parts_of, workbook, zipped


def sheet(text):
    return write("cards.csv", text)


def template(text):
    box = {"text": text, "at": [5, 5], "size": [50, 50]}
    return write("own.yaml", json.dumps({"kind": "template", "boxes": [box]}))


@pytest.mark.parametrize(
    "heading", ["Amount", "Number", "#", "Total", "Frequency", "Starter copies"]
)
def test_a_heading_that_may_mean_copies_is_asked_about(heading):
    source = sheet(f"Name,Text,{heading}\nRent,Pay this much.,7\nTax,Pay that much.,3\n")
    copies, value = options(source)
    assert len(answered(source, copies).names()) == 10
    result = answered(source, value)
    assert result.names() == ["Rent", "Tax"] and "7" in words(result).split()


def test_a_column_of_small_numbers_with_no_heading_is_asked_about():
    source = sheet(",name,text\n6,Candle,Light a room.\n3,Rope,Climb a wall.\n")
    assert len(answered(source, '--column "count=column 1"').names()) == 9


def test_a_huge_quantity_and_two_counts_that_differ_are_asked_about():
    assert "--column count=Quantity" in options(sheet("Name,Quantity\nLoan,500\nFine,200\n"))
    both = sheet("Name,Copies,Qty\nLoan,5,2\nFine,2,1\n")
    assert len(answered(both, "--column count=Qty").names()) == 3


@pytest.mark.parametrize(
    "text",
    [
        "No.,Name\n1,Rent\n2,Tax\n",
        ",Name\n1,Rent\n2,Tax\n",
        "Name,Jewel count,Max copies\nRent,4,3\nTax,2,1\n",
        "Name,Amount\nRent,1\nTax,1\n",
    ],
)
def test_other_numbers_are_not(text):
    assert build(sheet(text)).names() == ["Rent", "Tax"]


def test_an_amount_that_the_template_prints_is_no_count():
    source = sheet("Name,Amount\nRent,50\nTax,20\n")
    assert "Rent 50" in words(build(source, "--template", template("$name $amount")))
    assert "--column count=Amount" in options(source, "--template", template("$name"))


def test_every_run_says_which_column_gave_the_copies():
    source = sheet("Name,Text,Qty\nWolf,Bites.,2\nBear,Mauls.,1\n")
    for each in (source, deck(source.name, template="basic")):
        assert build(each).json["files"][0]["count_columns"] == ["Qty"]
        for command in ("build", "check"):
            assert 'copies comes from the column "Qty"' in run(command, each).out


def hide_columns(tab):
    for letter in "CDE":
        tab.column_dimensions[letter].hidden = True


SECRETS = [["Name", "Text", "Answer", "Cost", "Qty"], ["Wolf", "Who bit?", "The butler", 987, 2]]


def test_a_hidden_column_is_left_out_but_a_hidden_count_counts():
    book = workbook(change=hide_columns, Cards=SECRETS)
    for result in (build(book), build(deck(book))):
        assert result.names() == ["Wolf", "Wolf"]
        assert "butler" not in words(result) and "987" not in words(result)
    assert run("init", "mine", "--from", book).status == 0
    assert "butler" not in words(build("mine/deck.yaml", "-o", "own"))


def test_a_hidden_column_prints_if_an_option_or_a_template_names_it():
    book = workbook(change=hide_columns, Cards=SECRETS)
    assert "butler" in words(build(book, "--column", "text=Answer"))
    assert "butler" in words(build(book, "--template", template("$answer")))


@pytest.mark.parametrize("heading", ["Designer notes", "Notes", "Comments", "TODO", "Art status"])
def test_notes_are_left_out_unless_named(heading):
    source = sheet(f"Name,Text,HP,{heading}\nWolf,Bites.,1,Too strong; cut it.\nBear,Mauls.,2,\n")
    assert "Too strong" not in words(build(source))
    assert "Too strong" not in words(build(deck(source.name)))
    assert "Too strong" in words(build(source, "--column", f"text={heading}"))


def test_notes_that_are_the_only_text_are_asked_about():
    source = sheet("Name,Weight,Notes\nStim,1,Inject as an action.\nRope,2,\n")
    assert "Inject" in words(answered(source, "--column text=Notes"))
    assert "Inject" not in words(answered(source, "--hide Notes"))
    assert "Inject" not in words(build(sheet("Name,Designer notes\nStim,Inject more fun.\n")))
    assert "F#" in words(build(sheet("Name,Note\nFiddle,F#\nDrum,C\n")))


BUGS = [["Name", "Attack"], ["Ant", 1], ["Bee", 2], ["Mite", 1], ["Gnat", 1], ["Louse", 2]]


def beside(*rows):
    more = [*rows, *[[]] * (len(BUGS) - len(rows))]
    bugs = [*BUGS, *[[None, None]] * (len(rows) - len(BUGS))]
    return [[*bug, None, *row] for bug, row in zip(bugs, more, strict=True)]


@pytest.mark.parametrize("length", [2, 8])
@pytest.mark.parametrize("is_csv", [False, True])
def test_a_tally_beside_the_list_is_left_out(length, is_csv):
    rows = beside(["TALLY"], *([f"Crawler{n}", 30 + n] for n in range(length)))
    lines = (",".join(str(cell or "") for cell in [*row, "", ""][:5]) for row in rows)
    result = build(sheet("\n".join(lines)) if is_csv else workbook(Bugs=rows))
    assert len(result.names()) == 5 and "Crawler" not in words(result)


def test_columns_beyond_a_blank_one_print_if_they_go_with_the_rows_and_else_are_asked_about():
    assert "Stings" in words(build(workbook(Bugs=beside(["Bonus"], *[["Stings"]] * 5))))
    book = workbook(Bugs=beside(["Bonus"], ["Stings"]))
    assert "Stings" not in words(answered(book, "--hide Bonus"))
    assert "Stings" in words(answered(book, "--column stat=Bonus"))


def merge(*ranges):
    return lambda tab: [tab.merge_cells(each) for each in ranges]


MILLS = [["Sawpit", None, 11, 33, None], ["Quarry", 22, None, None, 44]]
GOODS = ["Wood", "Stone", "Wood", "Stone"]


@pytest.mark.parametrize(
    ("corner", "merged"),
    [
        ((None, "Name"), ("B1:C1", "D1:E1")),
        ((None, "Name"), ()),
        (("Name", None), ("A1:A2", "B1:C1", "D1:E1")),
        (("Name", None), ()),
    ],
)
def test_two_rows_of_headings_are_joined(corner, merged):
    rows = [[corner[0], "Takes", None, "Makes"], [corner[1], *GOODS], *MILLS]
    book = workbook(change=merge(*merged), Mills=rows)
    result = build(book)
    assert result.names() == ["Sawpit", "Quarry"]
    assert all(each in words(result).lower() for each in ("takes wood", "makes stone"))
    assert "33" in words(build(book, "--template", template("$makes_wood")))


def test_a_title_over_the_whole_table_is_no_group():
    rows = [["My mills"], ["Name", "Wood", "Stone"], ["Sawpit", 1, 2]]
    assert "My mills" not in words(build(workbook(change=merge("A1:C1"), Mills=rows)))


@pytest.mark.parametrize("rule", ["Push foe {} away", "Draw {}", "Gain {} gold"])
def test_a_repeated_rule_keeps_its_heading(rule):
    rows = (
        f"Wand {n},{rule.format(1 + n // 4)},Pay {n} to stun it for a turn.\n" for n in range(8)
    )
    result = build(sheet("Name,On use,Bonus\n" + "".join(rows)))
    assert words(result).lower().count("on use") == 8


@pytest.mark.parametrize("cells", ["1,22", "Climb,Hack"])
def test_a_column_is_no_translation_just_for_its_heading(cells):
    result = build(sheet(f"Name,Text,Skill,Skill IT\nWolf,Bites you hard.,{cells}\n"))
    assert cells.split(",")[1] in words(result)


def test_a_deck_file_with_no_template_loses_no_column():
    cards = [{"name": "Wolf", "text": "Hi.", "attack": 5, "health": 73}]
    assert "73" in words(build(deck(cards)))
    assert "73" not in words(build(deck(cards, hide="health")))


def test_half_a_sentence_under_no_heading_stops_the_build():
    source = sheet("Name,Text,\nWolf,Draw a card,then discard two.\nBear,Mauls.,\nOx,Pulls.,\n")
    result = run("build", source)
    assert result.status == 2 and "cards.csv:2" in result.err and "put quotes" in result.err
    assert "discard" not in words(answered(source, '--hide "column 3"'))


def test_a_deck_with_a_terrain_is_not_taken_for_tiles():
    source = sheet("Name,Terrain,Cost,Defence\nOutpost,high,2,75\nCamp,low,1,3\n")
    assert "75" in words(answered(source, "--kind cards"))
    assert answered(source, "--kind tiles").names() == ["Outpost", "Camp"]
    assert len(build(sheet("Name,Terrain,Limit,Notes\nOutpost,high,2,Check this\n")).names()) == 1


def test_a_misspelt_column_of_tiles_is_asked_about():
    source = sheet("tile,q,r,terrain,limt\nOutpost,0,0,high,2\n")
    assert answered(source, "--column limit=limt").names() == ["Outpost"]


def test_two_columns_of_text_with_one_heading_can_both_print():
    source = sheet("Name,Text,Text\nWolf,Bites.,Howls.\n")
    text = words(answered(source, '--column "text=text 2"'))
    assert "Bites." in text and "Howls." in text


def test_groups_are_named_even_if_nothing_is_merged_or_repeated():
    source = sheet(",,Provides,,Needs,\nName,Cost,Fun,Money,Address,Session\nMail,2,1,,3,\n")
    assert all(each in words(build(source)).lower() for each in ("provides fun", "needs address"))


def test_a_column_called_card_that_holds_sentences_is_the_text():
    long = "The river floods the lower field, so lose your whole crop of hay. " * 3
    assert "floods" in words(
        build(sheet(f'Card,Qty\nPay the vet 5.,2\nSell a cow now.,1\n"{long}",1\n'))
    )


def test_a_second_kind_of_type_keeps_its_heading():
    assert "bonus type" in words(build(sheet("Name,Type,Bonus type\nCan,Junk,metal\n"))).lower()


def counted_by(formula):
    """A workbook whose one count is that formula, with 2 as its saved result."""
    parts = parts_of(book_of(["Name", "Brave", "Wise", "Count"], ["Ann", "x", "x", 2]))
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"<v>2</v>", f"<f>{formula}</f><v>2</v>".encode())
    return zipped(parts)


def test_a_count_of_its_rows_own_cells_may_be_no_copies():
    book = counted_by("COUNTA(B2:C2)")
    assert answered(book, "--column stat=Count").names() == ["Ann"]
    assert answered(book, "--column count=Count").names() == ["Ann"] * 2
    assert build(counted_by("COUNTIF(Decks!A1:A9,A2)")).names() == ["Ann"] * 2
