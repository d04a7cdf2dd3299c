"""Has LibreOffice write the workbooks in this folder. Run it here, with soffice on the PATH.

Each CSV file is what LibreOffice shows for the cells of the workbooks of its name.
"""

import io
import subprocess
import tempfile
from pathlib import Path

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from openpyxl.formatting import Rule
from openpyxl.styles import Font
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from PIL import Image as Pillow

FORMATS = [
    *("0", "0.00", "000", "0.0#", "#,##0", "#,##0.00", "#,##0,", '0,"k"', '0.0,,"M"'),
    *("# ?/?", "# ??/??", "?/?", "# ?/8", "0 ?/4", "0%", "0.0%", '0"%"', "0\\%"),
    *("+0;-0;0", "+0;-0", "0;(0)", '0;-0;"free"', "0;;;@", ";;;", '"Yes";"Yes";"No"'),
    *('0"x"', '"Lv. "0', '0" ; gold"', '0" days"', '"#"000', "00-00", "0°", '0.0 "m/s"'),
    *('[<1]0%;[>100]"lots";0', "[>0]+0;[<0]-0;0", '[>=1000]0.0,"k";[<0]-0;0'),
    *("[Red]0;[Blue]-0", "[Color10]0.0", "[$-409]0.0", 'General" kg"', "+General;-General"),
    *('"$"#,##0.00', "$#,##0.00_);($#,##0.00)", "#,##0.00\\ [$€-409]", "[$£-809]#,##0"),
    *("0.00E+00", "##0.0E+0", '"Level "@'),
    *("#.##", ".00", "0,000", "??0.0??", "(000) 000-0000", "0.0E-0", "#,##0 ?/?", "0_ ", "0*."),
    *("[$€-2]\\ #,##0.00", "[$USD] 0", '[=1]"one";[<0]-0;0', "0.0%;[Red]-0.0%"),
    '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)',
    '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-',
]
VALUES = [0, 1, 3, -3, 0.5, 2.5, -1.75, 1000, 12000, 1234567.891, -1500, "word"]
DATE_FORMATS = [
    *("yyyy-mm-dd", "d-mmm-yy", "dd.mm.yy", "dddd, mmmm d, yyyy", "ddd d mmmmm", "d/m/yyyy h:mm"),
    *("[$-409]mmmm\\ d\\,\\ yyyy;@", "[$-1010409]d/m/yyyy", 'yyyy"年"m"月"d"日"'),
    *("h:mm AM/PM", "hh:mm:ss", "mm:ss", "h:mm:ss.00", "[h]:mm", "[mm]:ss"),
]
DAYS = [44_562, 44_620.5, 44_919.78125, 36_584.0078125]
CSV = "csv:Text - txt - csv (StarCalc):44,34,76"


def workbook(rows):
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in rows:
        book.active.append(row)
    return book, book.active


def formats():
    book, sheet = workbook([[f"Format {n}", *VALUES] for n in range(len(FORMATS))])
    for code, row in zip(FORMATS, sheet.rows, strict=True):
        for cell in row[1:]:
            cell.number_format = code
    return book


def dates(epoch=WINDOWS_EPOCH):
    book, sheet = workbook([[f"Format {n}", *DAYS] for n in range(len(DATE_FORMATS))])
    book.epoch = epoch
    for code, row in zip(DATE_FORMATS, sheet.rows, strict=True):
        for cell in row[1:]:
            cell.number_format = code
    return book


def dates1904():
    return dates(MAC_EPOCH)


def errors():
    formulas = ["=1/0", "=NA()", '="a"+1', "=SQRT(-1)", "=nothing", "=1+1", '=""']
    rows = [[f"Card {n}", formula] for n, formula in enumerate(formulas)]
    return workbook([["name", "cost"], *rows])[0]


def hidden():
    names = ["Wolf", "Bear", "Hare", "Lynx"]
    rows = [[name, "Eats all  day\nlong", n] for n, name in enumerate(names)]
    book, sheet = workbook([["name", "text", "cost"], *rows])
    sheet["A2"].comment = Comment("Too strong?", "")
    sheet.row_dimensions[3].hidden = True
    sheet.column_dimensions["B"].hidden = True
    sheet.merge_cells("B4:B5")
    old = book.create_sheet("Old")
    old.append(["name"])
    old.append(["Dodo"])
    old.sheet_state = "hidden"
    return book


def filtered():
    book, sheet = workbook([["name", "cost"], ["Wolf", 1], ["Bear", 2], ["Hare", 1]])
    sheet.auto_filter.ref = "A1:B4"
    sheet.auto_filter.add_filter_column(1, ["1"])
    sheet.row_dimensions[3].hidden = True
    return book


def counts():
    book, sheet = workbook([["name", "count"], ["Wolf", 3], ["Ant", 1000], ["Dodo", 0]])
    for row, code in enumerate(['0" copies"', "#,##0", "0;;"], 2):
        sheet.cell(row, 2).number_format = code
    return book


def ticks():
    return workbook([[True, False]])[0]


def far():
    book, sheet = workbook([["name", "cost"], ["Wolf", 1], ["Bear", 2]])
    sheet["IV65536"] = "stray"
    return book


def lettering():
    def run(text, **font):
        return TextBlock(InlineFont(**font), text)

    up, down = {"vertAlign": "superscript"}, {"vertAlign": "subscript"}
    texts = [
        ["Deal ", run("3", strike=True), "2 damage. Area 10", run("2", **up)],
        ["H", run("2", **down), "O, 10", run("-3", **up), run(" bold", b=True)],
        ["The 1", run("st", **up), " turn"],
        ["\N{FIRE} Draw ", run("two", strike=True), " one"],
        [run("Old line", strike=True), "\nNew line"],
        [run("All ", strike=True), run("gone", strike=True, b=True)],
        [run("Was", strike=True), run(" now", strike=False)],
    ]
    rows = [[f"Card {n}", 1, CellRichText(text)] for n, text in enumerate(texts)]
    book, sheet = workbook([["name", "count", "text"], *rows, ["Cut", 2, "Dropped"]])
    for cell in (sheet["C8"], *sheet[9]):
        cell.font = Font(strike=True)
    return book


def general():
    values = ["=10/3", "=-2/3", 0.00001, "=1/300000", 1e-10, 123456789012345, 1e15, "=0.1+0.2"]
    rows = [[f"Card {n}", value] for n, value in enumerate([*values, "=10/3", "=10/3"])]
    book, sheet = workbook([["name", "cost", "narrow"], *rows, ["Pi", 3.14159, 3.14159]])
    sheet["B10"].number_format = 'General" kg"'
    sheet["B11"].number_format = "0.000000000000"
    sheet.column_dimensions["C"].width = 4
    return book


def ruled():
    book, sheet = workbook([["name", "cost"], ["A", 5], ["B", 6], ["C", 7], ["D", 8]])
    sheet.title = "Ann's v1.2"
    signed = DifferentialStyle(numFmt=NumberFormat(200, "+0"))
    bold = DifferentialStyle(font=Font(b=True))
    sheet.conditional_formatting.add("A1:B2", Rule("expression", dxf=signed, formula=["1"]))
    sheet.conditional_formatting.add("B3", Rule("expression", dxf=bold, formula=["1"]))
    sheet.conditional_formatting.add("B4", Rule("uniqueValues", dxf=signed))
    return book


def structure():
    rows = [[None, None, "Takes"], ["no", "name", "wood", "clay", "running"]]
    for line, name in enumerate("ABCD", 3):
        rows.append([f"=COUNT(A$2:A{line - 1})+1", name, line, 1, f"=SUM(C$3:C{line})"])
    rows.append([None, "Total", "=SUM(C3:C6)", "=SUM(D3:D6)"])
    rows.append([None, "=COUNTA(B3:B6)", "=C3+C4+C5"])
    rows.append([None, "Mixed", "=SUBTOTAL(9,$C$3:$C$6)*2", "=SUM(Other!D3:D6)"])
    book, sheet = workbook(rows)
    sheet["D6"] = "=D5+1"
    sheet.merge_cells("C1:D1")
    sheet["B4"].font = Font(strike=True)
    sheet.row_dimensions.group(5, 5, hidden=True)
    sheet.column_dimensions.group("E", "E", hidden=True)
    book.create_sheet("Other").append(["name"])
    book.create_sheet("Secret").append(["name"])
    book["Secret"].sheet_state = "hidden"
    return book


def pictures():
    """A logo, a chart, and a red, a green and a blue picture, of which one starts a row early."""
    rows = [["Beasts"], ["Name", "Picture", "Text", "Cost"]]
    book, sheet = workbook(rows + [[name, None, "Bites.", 1] for name in ("Wolf", "Bear", "Lynx")])
    places = [("black", 5, 0, 0), ("red", 1, 2, 2), ("lime", 1, 2, 55), ("blue", 1, 4, 2)]
    for colour, column, row, down in places:
        sheet.row_dimensions[row + 1].height = sheet.row_dimensions[row + 2].height = 45
        Pillow.new("RGB", (900, 600), colour).save(file := io.BytesIO(), "PNG")
        corner = AnchorMarker(col=column, row=row, rowOff=down * 9525)
        sheet.add_image(Image(file), OneCellAnchor(corner, XDRPositiveSize2D(571500, 381000)))
    chart = BarChart()
    chart.add_data(Reference(sheet, 4, 3, 4, 5))
    sheet.add_chart(chart, "F3")
    return book


def convert(source, *kinds):
    for kind in kinds:
        subprocess.run(["soffice", "--headless", "--convert-to", kind, *source], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        makers = formats, dates, dates1904, errors, hidden, filtered, counts, far, lettering
        for make in (*makers, ticks, general, ruled, structure, pictures):
            paths.append(Path(folder, f"{make.__name__}.xlsx"))
            make().save(paths[-1])
        convert(paths, "xlsx", "xls", "ods")
        convert(paths[:4], CSV)
