"""The band between a tile's two border lines, and the motifs that run along it."""

from itertools import chain

from printkit.model.colours import INK, Colour, at_lightness, contrast, lightness, shade
from printkit.model.frozen import frozen

# A little over the 4.5 to 1 at which the cut line is easy to follow with a knife.
_CUT_CONTRAST = 4.8


@frozen
class Band:
    """A terrain's band. It is the same on every tile, since players match bands to connect."""

    colour: Colour
    motif: str = ""  # path data, repeated along the band, in a box 2.5 wide and high
    bold: bool = False  # the motif is dark enough to tell it from a band of the same grey

    @property
    def rim(self) -> Colour:
        """A paler strip inside the inner line, which sets that off from any ground."""
        return at_lightness(self.colour, max(0.86, lightness(self.colour)), 0.7)

    @property
    def ink(self) -> Colour:
        return shade(self.colour, -0.4 if self.bold else -0.3)


def light_enough(colour: Colour) -> Colour:
    """The colour, made just so much lighter that the cut line stands out on it."""
    steps = (at_lightness(colour, lightness(colour) + step / 100) for step in range(1, 100))
    return next(each for each in chain([colour], steps) if contrast(each, INK) >= _CUT_CONTRAST)


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y} a{r} {r} 0 1 0 {2 * r} 0 a{r} {r} 0 1 0 {-2 * r} 0 Z "


PEAK = "M-.65 .4 L0 -.4 .65 .4"
DOT = "M-.12 0 Q0 -.2 .12 0 Q0 .2 -.12 0 Z"
WAVE = "M-1.25 0 Q-.62 -.8 0 0 Q.62 .8 1.25 0"
CROSS = "M-.5 -.45 L.5 .45 M.5 -.45 L-.5 .45"
STALKS = "M-.3 -.45 L-.3 .45 M.3 -.45 L.3 .45"
BATTLEMENT = "M-1.25 .35 L-.6 .35 -.6 -.35 .6 -.35 .6 .35 1.25 .35"
DIAMOND = "M-.55 0 L0 -.45 .55 0 0 .45 Z"
TUFT = "M-.75 -.3 L-.3 .45 M0 -.45 V.45 M.75 -.3 L.3 .45"
FENCE = "M-1.25 0 H1.25 M0 -.45 V.45"
EARS = "M-.85 -.45 L-.3 0 -.85 .45 M.2 -.45 L.75 0 .2 .45"
FRUIT = _ring(-0.62, 0, 0.2) + "M.62 -.45 V.45"
DASH = "M-.65 0 H.65"
HUMPS = "M-1.25 .45 C-.9 -.72 .9 -.72 1.25 .45"
LEAF = "M-.9 .4 Q-.5 -.6 .9 -.4 Q.5 .6 -.9 .4 Z"
BRICK = "M-.85 -.38 H.85 V.38 H-.85 Z"
DUNES = "M-1.25 .42 Q.1 .42 .75 -.42 L1.25 .42"
MESA = "M-1 .42 L-.5 -.4 H.5 L1 .42"
FORK = "M-.6 -.45 L0 0 .6 -.45 M0 0 V.48"
SCALLOPS = "M-1.25 -.45 C-.9 .72 .9 .72 1.25 -.45"
FLAKE = "M-.62 0 H.62 M-.32 -.46 L.32 .46 M.32 -.46 L-.32 .46"
GLINTS = "M-.9 .45 L-.2 -.45 M.1 .45 L.8 -.45"
ZIGZAG = "M-1.25 .42 L-.625 -.42 0 .42 .625 -.42 1.25 .42"
CONE = "M-.65 .42 L0 -.42 .65 .42 Z M-.3 .22 L0 -.15 .3 .22 Z M0 0 V.2"
RIPPLES = "M-1 -.3 H.1 M-.1 .3 H1"
SWELL = "M-1.25 -.3 Q-.62 -.65 0 -.3 T1.25 -.3 M-1.25 .3 Q-.62 -.05 0 .3 T1.25 .3"
SKYLINE = "M-1.25 .42 H1.25 M-.7 .42 V-.1 M0 .42 V-.45 M.7 .42 V-.1"
LINTEL = "M-.85 -.4 H.85 M-.5 -.4 V.45 M.5 -.4 V.45"
CHAIN = "M-1.25 0 H-.6 M.6 0 H1.25 M-.25 -.35 H.25 a.35 .35 0 0 1 0 .7 H-.25 a.35 .35 0 0 1 0 -.7"
SPARKLE = "M-.45 0 H.45 M0 -.48 V.48 M1.2 0 H1.3"
CURL = "M-1.1 .42 H.2 C1 .42 1 -.45 .3 -.45 C-.2 -.45 -.2 0 .2 0"
PEBBLES = _ring(-0.62, 0.24, 0.13) + _ring(0.62, -0.24, 0.13)
ORBIT = _ring(0, 0, 0.33) + "M-.95 .3 L.95 -.3"
CRESCENT = "M.45 -.45 C-.8 -.55 -.8 .55 .45 .45 C-.4 .3 -.4 -.3 .45 -.45 Z"
LINE = "M-1.25 0 H1.25"

# For terrains that have no look, or whose look's motif another terrain of the game has taken.
SPARE_MOTIFS = (
    _ring(0, 0, 0.36) + _ring(0, 0, 0.14),  # beads
    "M-1.25 -.3 H1.25 M-1.25 .3 H1.25",  # rails
    "M-1.25 -.45 L1.25 .45 M-1.25 .45 L1.25 -.45",  # lattice
    "M-.94 -.45 V.45 M-.31 -.45 V.45 M.31 -.45 V.45 M.94 -.45 V.45",  # comb
    "M-.7 -.2 H.7 V.2 H-.7 Z M-.7 0 H.7",  # bars
    "M-.83 0 H-.8 M0 0 H.03 M.8 0 H.83",  # stitches
    "M-.75 -.42 L.75 .42 V-.42 L-.75 .42 Z",  # bows
    "M-.65 -.42 L0 .42 .65 -.42 Z M-.3 -.22 L0 .15 .3 -.22 Z",  # pennants
    "M-1.25 .42 H.6 V-.42 H-.5 V0",  # keys
    "M-.12 -.45 H.12 V.45 H-.12 Z",  # posts
    "M-.85 0 H.75 M.2 -.45 L.8 0 .2 .45",  # arrows
    "M-1.2 -.45 L-.5 .45 M-.37 -.45 L.33 .45 M.47 -.45 L1.17 .45",  # rope
    _ring(-0.625, 0, 0.34) + _ring(0.625, 0, 0.34),  # eyelets
    "M-1.25 -.42 H1.25 M0 -.42 V.45",  # pegs
    "M-.5 -.45 Q-1.1 0 -.5 .45 M.5 -.45 Q1.1 0 .5 .45 M0 0 H.03",  # brackets
    "M-1.25 -.42 H1.25 M-1.25 .42 H1.25 M-.625 -.42 V.42 M.625 -.42 V.42",  # ladder
    "M-1.25 .42 L1.25 -.42 V.42",  # saw
    "M-.8 -.42 V.42 M.8 -.42 V.42 M-.8 0 H.8",  # girders
    "M-1.1 -.42 H-.15 V-.2 H-1.1 Z M.15 .2 H1.1 V.42 H.15 Z",  # chequers
    "M-1.25 .4 H1.25 " + _ring(0, -0.25, 0.12),  # pearls
)
