"""Sharing a stack's height among its blocks and its picture, shrinking them as little as fits."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art.cards.stack.blocks import Block, Squeeze
from printkit.formats.template.box_kinds.stack import Part, StackContent
from printkit.model.lengths import Rect
from printkit.scene.items import Item

# Type shrinks a little first. Then the picture gives way with it, and then the ornaments go.
_SQUEEZES = (
    *(Squeeze(percent / 100) for percent in range(100, 75, -5)),
    *(Squeeze(percent / 100, tight=True) for percent in range(90, 65, -5)),
    *(Squeeze(percent / 100, tight=True, bare=True) for percent in (*range(90, 25, -5), 0)),
)
_PICTURE_HOLDS_TO = 0.85  # the scale of type down to which a picture keeps its height
_PICTURE_IS_LEAST_AT = 0.55
LEAST_PICTURE = 6.0
_GAP = 2.2
_TIGHT_GAP = 1.5
_LEAST_GAP = 0.5
# The share of the unused height that lies above a part. The eye finds the middle a little high.
_SLACK_ABOVE = {"top": 0, "middle": 0.45, "bottom": 1}


class Shares(NamedTuple):
    squeeze: Squeeze
    heights: Sequence[float]  # of the blocks
    gap: float  # between one and the next
    spare: float  # below zero if they don't fit


def share(blocks: Sequence[Block], height: float, picture: float, scale: float) -> Shares:
    """The lightest squeeze under which the blocks and the picture fit the height.

    `picture` is the height that the picture would like, or 0. Its room is part of `spare`.
    """
    for squeeze in _SQUEEZES:
        heights = [block.height(squeeze) for block in blocks]
        gap = max(_LEAST_GAP, (_TIGHT_GAP if squeeze.tight else _GAP) * squeeze.scale * scale)
        gaps = gap * max(0, len(blocks) - (0 if picture else 1))
        shares = Shares(squeeze, heights, gap, height - sum(heights) - gaps)
        if shares.spare >= _kept(picture, squeeze):
            break
    return shares


def _kept(picture: float, squeeze: Squeeze) -> float:
    held = (squeeze.scale - _PICTURE_IS_LEAST_AT) / (_PICTURE_HOLDS_TO - _PICTURE_IS_LEAST_AT)
    return min(picture, max(LEAST_PICTURE, picture * held))


def stacked(
    content: StackContent,
    blocks: Sequence[Block],
    shares: Shares,
    rect: Rect,
    art: Part | None = None,
    art_height: float = 0,
) -> tuple[list[Item], float]:
    """The blocks in their places, and the top of the room that they leave for the art."""
    x, y, _, _ = rect
    slack = shares.spare - art_height
    # Some of the slack goes between the parts.
    gaps = len(blocks) - (art is None)
    extra = min(shares.gap * 0.6, slack / 2 / gaps) if gaps > 0 else 0
    gap = shares.gap + extra
    slack -= extra * gaps
    waiting = list(zip(blocks, shares.heights, strict=True))
    items: list[Item] = []
    art_top = y
    brief = all(block.is_brief(shares.squeeze) for block in blocks)
    for part in content.parts:
        top = y + slack * _SLACK_ABOVE[part.pin]
        if part is art:
            art_top = top
            y += art_height + gap
        elif waiting and waiting[0][0].part is part:
            block, height = waiting.pop(0)
            items += block.paint(x, top, shares.squeeze, brief)
            y += height + gap
    return items, art_top
