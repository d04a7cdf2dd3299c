"""A booklet's pictures as rows, side by side and with their captions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.art.booklets.rows import TO_MAKE_SENSE, Row, abreast, kept_whole, spaced
from printkit.art.booklets.typesetting import Measure, Type, Typesetter
from printkit.art.pictures.loading import LOWEST_DPI, Picture
from printkit.model.assets import Asset
from printkit.model.booklets import Figure, Paragraph
from printkit.model.lengths import INCH, Pair

_SVG_DPI = 96
_NARROWEST = 7  # in ems, for a picture that stands beside others
_WIDE_SHAPE = 1.7  # a picture this much wider than it is tall gains by spanning the columns


def opened(file: Asset, setter: Typesetter) -> Picture | None:
    """None if it can't be used, which is logged."""
    with setter.log.carrying_on():
        return setter.assets.pictures.open(file, "The picture", file.place)
    return None


def own_size(picture: Picture) -> Pair:
    """The largest that it prints: a drawing's own size, or as large as its pixels stay sharp."""
    per_pixel = INCH / (_SVG_DPI if picture.svg else LOWEST_DPI + 1)
    return picture.shape[0] * per_pixel, picture.shape[1] * per_pixel


def size_within(picture: Picture, width: float, height: float) -> Pair:
    across, down = own_size(picture)
    scale = min(1, width / across, height / down)
    return across * scale, down * scale


def are_wide(figures: Sequence[Figure], setter: Typesetter, column: float) -> bool:
    """Whether they would be too small in one column."""
    sizes = [own_size(picture) for each in figures if (picture := opened(each.file, setter))]
    width = sum(across for across, _ in sizes)
    return width > 1.5 * column and width > _WIDE_SHAPE * max(down for _, down in sizes)


def figure_rows(
    figures: Sequence[Figure], setter: Typesetter, caption: Type, measure: Measure, tallest: float
) -> Iterator[Row]:
    found = [(picture, each.caption) for each in figures if (picture := opened(each.file, setter))]
    count = max(1, min(len(found), int(measure.width // (_NARROWEST * caption.em))))
    width = (measure.width + caption.em) / count - caption.em
    for start in range(0, len(found), count):
        group = found[start : start + count]
        left = measure.x + (count - len(group)) * (width + caption.em) / 2
        cells = [Measure(left + n * (width + caption.em), width) for n in range(len(group))]
        rows = [_pictures([picture for picture, _ in group], cells, tallest)]
        rows += spaced(_captions([text for _, text in group], cells, setter, caption), 1.0)
        yield from spaced(kept_whole(rows, TO_MAKE_SENSE), caption.em)


def _pictures(pictures: Sequence[Picture], cells: Sequence[Measure], tallest: float) -> Row:
    """They stand on one line, each in the middle of its cell."""
    sizes = [size_within(picture, cells[0].width, tallest) for picture in pictures]
    height = max(down for _, down in sizes)
    boxes = (
        (cell.x + (cell.width - across) / 2, height - down, across, down)
        for cell, (across, down) in zip(cells, sizes, strict=True)
    )
    return Row(height, pictures=tuple(zip(pictures, boxes, strict=True)), may_shrink=True)


def _captions(
    texts: Sequence[Paragraph], cells: Sequence[Measure], setter: Typesetter, kind: Type
) -> list[Row]:
    centred = replace(kind, align=0.5)
    return abreast([setter.rows(t, centred, cell) for t, cell in zip(texts, cells, strict=True)])
