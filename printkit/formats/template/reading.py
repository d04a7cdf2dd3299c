"""Reading a card template."""

from dataclasses import field, replace
from functools import partial
from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node, node_of
from printkit.documents.opening import read_document
from printkit.documents.paths import built_in_or_path
from printkit.documents.schema import Fields, Key, Kind, list_of, naming_a_file, offered, record
from printkit.formats.assets import ASSET_KEYS
from printkit.formats.template.box_kinds import POINT, POINTS
from printkit.formats.template.boxes import BOX_KEYS, COLUMN_NAME, read_box
from printkit.formats.template.fillings import FILLING_KEYS, read_fillings
from printkit.model.access import Access, real_path
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_TEMPLATES, LAYOUTS
from printkit.model.cards import Box, Template
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Failure, Log, Phrase, Place, unusable

_OUTLINES = ("circle", "hexagon", "rectangle")


def is_built_in(place: Place) -> bool:
    """Whether a template, or a box of one, is written in one of printkit's own files."""
    return Path(place.file or "").parent == LAYOUTS / "templates"


def _read_outline(node: Node, log: Log) -> object:
    if not isinstance(node.value, str):
        return POINTS.read(node, log)
    name = fold(node.value)
    if name not in _OUTLINES:
        remedy = f"{suggestion(name, _OUTLINES)} Any other shape is a list of its corners."
        raise BadValue(f"There is no outline {quoted(node.value)}.", remedy)
    return () if name == "rectangle" else name


_OUTLINE = Kind(
    _read_outline, {"anyOf": [{"enum": list(_OUTLINES)}, POINTS.schema]}, control="outline"
)
_FOLDS = offered(list_of(values.pair(POINT, "[[x, y], [x, y]]"), "folds"), "folds")
_BOXES = list_of(record("box", BOX_KEYS), "boxes")
TEMPLATE_KEYS = {
    **values.header("template"),
    "like": Key(
        offered(
            naming_a_file(values.TEXT, unless=lambda name: name in BUILT_IN_TEMPLATES),
            "template",
            list(BUILT_IN_TEMPLATES),
        ),
        "Another template, whose boxes are drawn first.",
        "",
        label="Built on",
        blank="Nothing",
    ),
    "size": Key(
        offered(values.CARD_SIZE, "card size"),
        "The card size that the boxes are measured on.",
        (63.0, 88.0),
        is_common=True,
    ),
    "boxes": Key(_BOXES, "What to draw, each box over those before it."),
    "back": Key(_BOXES, "What to draw on the back of the card.", ()),
    "outline": Key(
        _OUTLINE, "The cut line: circle, hexagon, rectangle, or its corners.", (), is_common=True
    ),
    "radius": Key(
        values.length(0, 500),
        "How far the cut's corners are rounded.",
        0.0,
        label="Round corners",
        is_common=True,
    ),
    "safe_zone": Key(
        values.length(0, 50), "How far text and icons keep from the cut.", None, is_common=True
    ),
    "folds": Key(_FOLDS, "Fold lines, each from point to point, as in [[[0, 16], [36, 16]]].", ()),
    "optional": Key(
        list_of(COLUMN_NAME, "optional"),
        "Columns that a deck needn't have.",
        (),
        label="Optional columns",
    ),
    **FILLING_KEYS,
    **ASSET_KEYS,
}
_TEMPLATE = record("template", TEMPLATE_KEYS)
# One that is like another needs no boxes of its own.
_VARIANT = record(
    "template", TEMPLATE_KEYS | {"boxes": replace(TEMPLATE_KEYS["boxes"], default=())}
)
TEMPLATE_SCHEMA = {**_VARIANT.schema, "anyOf": [{"required": ["boxes"]}, {"required": ["like"]}]}
_LONGEST_CHAIN = 20


@frozen(eq=False)
class Drafting(Access):
    """An access under which templates that are being designed take the place of their files."""

    drafts: dict[Path, Template] = field(default_factory=dict)  # by their files' real paths
    # Each file that was asked for as a template, with what was read from it, if anything was.
    opened: dict[Path, list[Template]] = field(default_factory=dict)


def _draft_of(path: Path, access: Access) -> Template | None:
    if not isinstance(access, Drafting):
        return None
    return access.drafts.get(real_path(path))


def open_template(name: str, folder: Path, place: Place, access: Access, log: Log) -> Template:
    # A draft's file needn't exist.
    if fold(name) not in BUILT_IN_TEMPLATES and (draft := _draft_of(folder / name, access)):
        return draft
    path = built_in_or_path(name, BUILT_IN_TEMPLATES, folder, place, access, log)
    read = access.opened.setdefault(path, []) if isinstance(access, Drafting) else []
    draft = _draft_of(path, access)
    read.append(draft or read_document(path, {"template": read_template}, access, log, place))
    return read[-1]


def read_template(
    node: Node, path: Path, access: Access, log: Log, heirs: tuple[Path, ...] = ()
) -> Template:
    """`heirs` are the templates whose `like` has led to this one."""
    like = node.as_dict.get("like")
    fields = (_VARIANT if like and not like.blank else _TEMPLATE).read(node, log)
    if not fields["like"]:
        return _own_part(fields, fields["size"], log)
    base = _open_base(fields, (*heirs, path), access, log)
    size = fields["size"] if fields.given("size") else base.size
    return built_on(base, _own_part(fields, size, log), fields)


def _open_base(fields: Fields, heirs: tuple[Path, ...], access: Access, log: Log) -> Template:
    place = fields.place_of("like")
    path = built_in_or_path(
        fields["like"], BUILT_IN_TEMPLATES, heirs[-1].parent, place, access, log
    )
    if path.resolve() in (each.resolve() for each in heirs):
        chain = ", which is like ".join(each.name for each in (*heirs[1:], path))
        fault = f"The templates go round in a circle: {heirs[0].name} is like {chain}."
        remedy = (Phrase("end-circle", "Take like out of one of them."),)
        raise unusable("bad-like", fault, remedy, place)
    if len(heirs) > _LONGEST_CHAIN:
        fault = f"Over {_LONGEST_CHAIN} templates are each like the next."
        raise unusable("bad-like", fault, "Join some of them.", place)
    return _draft_of(path, access) or read_document(
        path, {"template": partial(read_template, heirs=heirs)}, access, log, place
    )


def _own_part(fields: Fields, size: Pair, log: Log) -> Template:
    def boxes(side: str) -> tuple[Box, ...]:
        return tuple(log.each(lambda box: read_box(box, size, log), fields[side] or ()))

    fillings = read_fillings(fields)
    return Template(
        size=size,
        boxes=boxes("boxes"),
        back=boxes("back"),
        outline=fields["outline"],
        radius=fields["radius"],
        folds=fields["folds"],
        optional=(*fields["optional"], *fillings.columns),
        fillings=fillings,
        safe_zone=_safe_zone(size) if fields["safe_zone"] is None else fields["safe_zone"],
        fonts=fields["fonts"],
        icons=fields["icons"],
        place=fields.place_of("outline"),
    )


def _safe_zone(size: Pair) -> float:
    """A card's 3 mm would leave little of a counter."""
    return min(3, max(1, round(min(size) / 12, 1)))


class Backs:
    """A back is a template, whether it was given as one or as a picture."""

    def __init__(self, access: Access, log: Log) -> None:
        self._access = access
        self._log = log
        self._known: dict[tuple[str, str | None], Template] = {}

    def default(self, front: Template) -> Template:
        back = replace(front, boxes=front.back) if front.back else self._plain()
        again = back.afresh
        afresh = (lambda size: self.default(again(size))) if again else None
        return replace(back, by_default=True, afresh=afresh)

    def named(self, asset: Asset) -> Template:
        key = asset.name, asset.place.file
        if key not in self._known:
            try:
                self._known[key] = self._open(asset)
            except Failure as failure:
                # The plain back stands in, so that the rest of the deck still gets checked.
                self._log.add(*failure.problems)
                self._known[key] = self._plain()
        return self._known[key]

    def _open(self, asset: Asset) -> Template:
        folder = Path(asset.place.file or "").parent
        if Path(asset.name).suffix.lower() in ("", ".yaml", ".yml"):
            return open_template(asset.name, folder, asset.place, self._access, self._log)
        # A picture becomes a template of one box. A dollar sign in its name is not a column.
        box = {"image": asset.name.replace("$", "$$"), "fit": "auto"}
        template = node_of({"boxes": [box]}, asset.place)
        back = read_template(template, folder, self._access, self._log)
        return replace(back, boxes=tuple(replace(each, called="The back") for each in back.boxes))

    def _plain(self) -> Template:
        path = BUILT_IN_TEMPLATES["plain-back"]
        return read_document(path, {"template": read_template}, self._access, self._log)


def built_on(base: Template, own: Template, fields: Fields) -> Template:
    """`own` drawn over `base`. Its `fields` say which keys it gives, and so doesn't inherit.

    Boxes know the size that they were measured on, so only the base's lines are stretched here.
    """
    outline = own.outline if fields.given("outline") else base.outline
    if base.corners and not fields.given("outline"):
        outline = tuple(base.stretched(corner, own.size) for corner in base.corners)
    folds = tuple((base.stretched(a, own.size), base.stretched(b, own.size)) for a, b in base.folds)
    safe_zone = base.safe_zone * min(1, *base.stretched((1, 1), own.size))
    return replace(
        own,
        boxes=base.boxes + own.boxes,
        back=own.back if fields.given("back") else base.back,
        outline=outline,
        radius=own.radius if fields.given("radius") else base.radius,
        folds=own.folds if fields.given("folds") else folds,
        optional=base.optional + own.optional,
        fillings=own.fillings.over(base.fillings),
        safe_zone=own.safe_zone if fields.given("safe_zone") else safe_zone,
        fonts={**base.fonts, **own.fonts},
        icons={**base.icons, **own.icons},
        place=own.place if fields.given("outline") else base.place,
    )
