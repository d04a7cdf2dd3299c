"""Draws the pictures on the editor's first screen, from the built-ins' real pieces."""

import io
import math

from PIL import Image

from printkit.art.boards.drawing import draw_board
from printkit.build.options import Options
from printkit.build.outputs.rendering import Rendering
from printkit.build.parts import UnreadPart, read_parts
from printkit.build.plan.kinds import printable_of
from printkit.build.run import plan
from printkit.editor.pictures import piece_pngs
from printkit.formats.sources import read_source
from printkit.model.access import BUILT_INS_ONLY
from printkit.model.problems import Log
from printkit.write.png import png_pages
from support.running import ROOT

FOLDER = ROOT / "printkit" / "editor" / "static" / "start"
LARGEST, WIDEST = (460, 300), (900, 360)
PER_MM = 3


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGBA")


def content(name):
    return read_source(name, BUILT_INS_ONLY, Log()).content


def pieces(source):
    return printable_of(source, Options(bleed=0)).pieces(Log())


def put(table, picture, x, y, turn=0):
    """Lays the picture with its centre that far from the table's, turned clockwise."""
    turned = picture.rotate(-turn, Image.Resampling.BICUBIC, expand=True)
    left = round((table.width - turned.width) / 2 + x)
    table.alpha_composite(turned, (left, round((table.height - turned.height) / 2 + y)))


def fan(pictures):
    table = Image.new("RGBA", (2400, 2400))
    for step, picture in zip((-1, 1, 0), pictures, strict=True):
        put(table, picture, step * picture.width * 0.62, abs(step) * picture.height / 16, step * 11)
    return table


def laid(name):
    board = content(name)
    size = board.tile_set.hex_size
    by_name = {piece.name: piece for piece in pieces(board.tile_set)}
    table = Image.new("RGBA", (5000, 5000))
    for each in (*board.tiles, *board.water):
        piece = by_name[each.tile.name]
        left, top, right, bottom = piece.outline.bounds
        centre = complex(left + right, top + bottom) / 2 * 1j ** (each.turn * 2 / 3)
        q, r = each.at
        centre += size * complex(q + r / 2, r * math.sqrt(3) / 2)
        (png,) = piece_pngs([piece], PER_MM)
        put(table, opened(png), centre.real * PER_MM, centre.imag * PER_MM, each.turn * 60)
    return table


def whole_game(name):
    """A board, with the game's cards at one side of it and its counters at the other."""
    parts = read_parts([UnreadPart(name, Options(bleed=0))], BUILT_INS_ONLY, Log())
    board, counters, cards = (part.printable for part in parts[-3:])
    table = Image.new("RGBA", (2400, 2400))
    put(table, opened(*piece_pngs([draw_board(board.content, Log()).piece], 2.4)), 0, 0, -3)
    for n, png in enumerate(piece_pngs(cards.pieces(Log())[:6:2], 4.4)):
        put(table, opened(png), -470 + 90 * n, 70 + 14 * n, -14 + 10 * n)
    for n, png in enumerate(piece_pngs(counters.pieces(Log())[::3][:6], 6.5)):
        put(table, opened(png), 340 + 122 * (n % 2), -70 + 120 * (n // 2), (n * 7) % 13 - 6)
    return table


def draw():
    (job,) = plan([UnreadPart("battlefield", Options())], BUILT_INS_ONLY, Log())
    sheets = list(png_pages(Rendering(job, Log()).pdf, 60))
    cards = [pieces(content(name))[n] for name, n in (("event-cards", 0), ("naval-cards", 5))]
    cards.append(pieces(content("naval-cards"))[-2])
    pictures = {
        "project": whole_game("heron-bridge"),
        "print": fan([opened(sheets[n]) for n in (1, 3, 0)]),
        "map": laid("map-four"),
        "board": opened(*piece_pngs([draw_board(content("stormford"), Log()).piece], PER_MM)),
        "tiles": laid("map-millbrook"),
        "cards": fan(list(map(opened, piece_pngs(cards, 6)))),
    }
    for name, picture in pictures.items():
        cropped = picture.crop(picture.getbbox())
        cropped.thumbnail(WIDEST if name == "project" else LARGEST, Image.Resampling.LANCZOS)
        cropped.save(FOLDER / f"{name}.webp", quality=82)
