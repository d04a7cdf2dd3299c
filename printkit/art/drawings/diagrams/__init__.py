"""The diagrams on the reference cards, registered by each game under the names of their styles."""

from printkit.art.drawings.diagrams import battlefield, naval
from printkit.art.drawings.request import DrawingRequest
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Item

WIDTH, HEIGHT = 78.0, 40.0
DIAGRAMS = battlefield.DIAGRAMS | naval.DIAGRAMS


def diagram(request: DrawingRequest) -> list[Item]:
    if request.style not in DIAGRAMS:
        raise BadValue(
            f"There is no diagram {quoted(request.style)}.",
            suggestion(request.style, DIAGRAMS),
        )
    if request.width < WIDTH - 0.01 or request.height < HEIGHT - 0.01:
        fault = "The diagram's labels would be too small to read."
        raise BadValue(fault, f"Give it a box of at least {WIDTH:g} × {HEIGHT:g} mm.")
    return request.contain(DIAGRAMS[request.style](), WIDTH, HEIGHT)
