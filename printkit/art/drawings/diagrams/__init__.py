"""The diagrams on the reference cards, registered by each game under the names of their styles."""

from printkit.art.drawings.commission import Commission
from printkit.art.drawings.diagrams import battlefield, naval
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Item

WIDTH, HEIGHT = 78.0, 40.0
DIAGRAMS = battlefield.DIAGRAMS | naval.DIAGRAMS


def diagram(commission: Commission) -> list[Item]:
    if commission.style not in DIAGRAMS:
        raise BadValue(
            f"There is no diagram {quoted(commission.style)}.",
            suggestion(commission.style, DIAGRAMS),
        )
    if commission.width < WIDTH - 0.01 or commission.height < HEIGHT - 0.01:
        fault = "The diagram's labels would be too small to read."
        raise BadValue(fault, f"Give it a box of at least {WIDTH:g} × {HEIGHT:g} mm.")
    return commission.contain(DIAGRAMS[commission.style](), WIDTH, HEIGHT)
