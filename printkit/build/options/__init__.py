"""The settings of a build. Each is declared here, or by the output that it belongs to."""

from dataclasses import field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, TypeVar

from printkit.build.outputs import CUTTING, FILES, Output, choices_of, registered
from printkit.model import lengths
from printkit.model.access import Access
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.printers import FLIPS, Printer
from printkit.model.problems import Log, Mention
from printkit.model.settings import (
    ANY_VALUE,
    Choice,
    Control,
    File,
    Flag,
    Given,
    Length,
    Need,
    Setting,
    Size,
    Text,
    filled,
    settings_of,
)
from printkit.tables.reading import AS_FOUND, Reading

G = TypeVar("G")
PIECES = "Pieces to print"  # the section of the editor's form that chooses them
_BACKS = {
    "none": "None",
    "long-edge": "Both sides, long edge",
    "short-edge": "Both sides, short edge",
    "fold": "Across a fold",
}
_FILE_TYPES = {name: name.upper() for name in (*choices_of("format"), *choices_of("cut"))}


# These two import late, since the help needs this module and must stay quick.
def _open_printer(name: str, folder: Path, access: Access, log: Log) -> Printer:
    from printkit.formats.printers import open_printer

    return open_printer(name, folder, access, log)


def _parse_colour(text: str) -> str:
    from printkit.model.colours import parse_colour

    return parse_colour(text)


@frozen
class Options:
    paper: Annotated[
        lengths.Pair,
        Setting(
            Size("paper", lengths.paper, lengths.PAPERS),
            "a4 (the default), letter, legal, tabloid, a0 to a6, or a size such as 13x19in.",
            default_words="",
            control=Control("Paper", "Sheets", mentions={"": "paper"}),
        ),
    ] = lengths.PAPERS["a4"]
    format: Annotated[
        tuple[str, ...],
        Setting(
            Choice(choices_of("format"), _FILE_TYPES),
            "The type of file to write. Repeat for several. A PNG has 300 dpi.",
            repeats=True,
            control=Control("File types", FILES, hint="SVG and PNG give a file for each page."),
        ),
    ] = ("pdf",)
    no_expansion: Annotated[
        bool,
        Setting(
            Flag(),
            "Leave out the tiles of expansions.",
            control=Control("With the expansions' tiles", "Sheets", inverted=True),
        ),
    ] = False
    hex_size: Annotated[
        float | None,
        Setting(
            Length(*lengths.HEX_SIZES),
            "A hex's size across its flats, such as 60mm.",
            control=Control(
                "Hex size",
                "Sizes",
                blank="the set's",
                mentions={"": "hex size", ANY_VALUE: "a hex size of {}"},
            ),
        ),
    ] = None
    bleed: Annotated[
        float,
        Setting(
            Length(0, 10),
            "Colour past the cut line.",
            control=Control("Bleed", "Sizes", mentions={"": "bleed", ANY_VALUE: "a bleed of {}"}),
        ),
    ] = 1.5
    margin: Annotated[
        float,
        Setting(
            Length(0, 100),
            "Paper left blank at the edges.",
            control=Control(
                "Margin", "Sizes", mentions={"": "margin", ANY_VALUE: "a margin of {}"}
            ),
        ),
    ] = 6.35
    gap: Annotated[
        float | None,
        Setting(
            Length(0, 50),
            "Lay cards this far apart, each with its own bleed.",
            clashes=(Mention("service"), Mention("one_per_page")),
            control=Control("Gap between cards", "Sizes", blank="none"),
        ),
    ] = None
    ink_saver: Annotated[
        bool,
        Setting(
            Flag(),
            "Print only lines, patterns and badges, on white.",
            control=Control("Save ink", "Sheets"),
        ),
    ] = False
    straight_cuts: Annotated[
        bool,
        Setting(
            Flag(),
            "Lay single hexes so that every cut is a straight line across the sheet.",
            clashes=(Mention("cut"), Mention("cutter")),
            control=Control(
                "Straight cuts",
                "Sheets",
                hint="Single hexes lie corner to corner, to cut with a knife and a ruler.",
            ),
        ),
    ] = False
    board: Annotated[
        bool,
        Setting(
            Flag(),
            "Print a map of tiles in one piece, on sheets that overlap.",
            control=Control(
                "A map as one board",
                "Sheets",
                hint="At its true size, on sheets to glue together, with no tiles to cut out.",
            ),
        ),
    ] = False
    only: Annotated[
        tuple[str, ...],
        Setting(
            Text("piece"),
            'Print just this name, "Wolf*", 3-7 or "type = Spell". Repeat for several.',
            repeats=True,
            control=Control(
                PIECES, PIECES, hint="One on each line, such as Wolf*, 3-7 or type = Spell."
            ),
        ),
    ] = ()
    setup_only: Annotated[
        bool,
        Setting(
            Flag(),
            "Print just a map's setup sheet, if you have its tiles.",
            clashes=tuple(
                map(Mention, ("only", "changed", "one_per_page", "service", "cut", "cutter"))
            ),
            control=Control("Only a map's setup sheet", PIECES),
        ),
    ] = False
    changed: Annotated[
        bool,
        Setting(
            Flag(),
            "Print just what differs from the last whole build into that folder.",
            clashes=(Mention("service"),),
            control=Control(
                "Only what has changed",
                PIECES,
                hint="Since each piece was last downloaded, or saved in the output folder.",
            ),
        ),
    ] = False
    backs: Annotated[
        str,
        Setting(
            Choice(list(_BACKS), _BACKS),
            "Print backs too.",
            control=Control("Backs", "Sheets"),
        ),
    ] = "none"
    backs_last: Annotated[
        bool,
        Setting(
            Flag(),
            "All fronts and then all backs, for a printer that can't turn a sheet.",
            clashes=tuple(map(Mention, ("one_per_page", "service", "pieces", "tabletop"))),
            control=Control(
                "All fronts, then all backs",
                "Your printer",
                hint="For a printer that can't turn a sheet over by itself.",
            ),
        ),
    ] = False
    printer: Annotated[
        Printer | None,
        Setting(
            File("printer", _open_printer),
            "A profile from calibrate, to correct scale and drift.",
            control=Control("Printer profile", "Your printer", blank="None"),
        ),
    ] = None
    cutter: Annotated[
        str,
        Setting(
            Choice(choices_of("cutter")),
            "Make the sheets and files for this machine.",
            control=Control("Cutter", CUTTING, hint="The sheets and files are made to suit it."),
        ),
    ] = ""
    cut: Annotated[
        tuple[str, ...],
        Setting(
            Choice(choices_of("cut"), _FILE_TYPES),
            "Also write the cut lines as files.",
            repeats=True,
            control=Control("Cut files", CUTTING, hint="Each sheet's cut lines, for any machine."),
        ),
    ] = ()
    cut_colour: Annotated[
        str,
        Setting(
            Text("colour", _parse_colour),
            "The colour of the cut lines.",
            default_words="red",
            control=Control(
                "Colour of cut lines",
                CUTTING,
                blank="red",
                hint="A name, or a code such as #0000ff.",
            ),
        ),
    ] = "#ff0000"
    kerf: Annotated[
        float,
        Setting(
            Length(0, 2),
            "The width that the cutter removes.",
            needs=Need("cut", "changes only cut files", unless="cutter"),
            control=Control("Kerf", CUTTING, blank="0mm", hint="The width that the cut removes."),
        ),
    ] = 0.0
    split: Annotated[
        bool,
        Setting(
            Flag(),
            "Print a piece too large for the paper in parts.",
            clashes=(Mention("backs", "fold"), Mention("cut"), Mention("cutter")),
            control=Control(
                "Split pieces too large for the paper", "Sizes", mentions={"": "tick Split"}
            ),
        ),
    ] = False
    force: Annotated[
        bool,
        Setting(
            Flag(),
            "Replace files that are yours, edited, or made from something else.",
            control=Control(
                "Replace files that are in the way",
                FILES,
                hint="Even your own, edited ones, and those made from something else.",
            ),
        ),
    ] = False

    # The other settings: a dataclass for each output that has its own, and how files are read.
    of_outputs: tuple[object, ...] = ()
    reading: Reading = AS_FOUND
    version: str = ""  # of the project that is being built
    # The settings that were given and not left to their defaults, which a project's must yield to.
    given: Given = field(default_factory=dict, compare=False, repr=False)

    def own(self, group: type[G]) -> G:
        """An output's own settings."""
        return next((each for each in self.of_outputs if isinstance(each, group)), group())

    def has(self, mention: Mention) -> bool:
        """Whether that setting is in use, with the value mentioned if there is one."""
        value = self._values.get(mention.setting)
        if not mention.value:
            return bool(value)
        return mention.value in value if isinstance(value, tuple) else mention.value == value

    @cached_property
    def _values(self) -> dict[str, object]:
        return {
            setting.key: getattr(group, setting.name)
            for group in (self, *self.of_outputs, self.reading)
            for setting in settings_of(type(group))
        }

    @cached_property
    def outputs(self) -> list[Output]:
        """The outputs chosen, in the order in which their files are written and listed."""
        chosen = {each.chosen_by: each for each in registered() if self.has(each.chosen_by)}
        formats = [chosen.pop(Mention("format", name)) for name in sorted(set(self.format))]
        cuts = [chosen.pop(Mention("cut", name)) for name in dict.fromkeys(self.cut)]
        others = list(chosen.values())
        if any(each.replaces_cuts for each in others):
            cuts = []
        if any(each.replaces_formats for each in others):
            return cuts + others
        return formats + cuts + others

    @property
    def on_sheets(self) -> bool:
        """Whether pieces share sheets of paper, rather than being laid out by an output."""
        return not any(each.lay for each in self.outputs)

    @property
    def makes_pages(self) -> bool:
        """Whether its sheets are written as pages, which can be bound with those of other parts."""
        return self.on_sheets and not any(each.replaces_formats for each in self.outputs)

    @property
    def is_for_printer(self) -> bool:
        """Whether the files go to a printer. Pages as SVG or PNG may be just to look at."""
        printed = (Mention("format", "pdf"), Mention("cutter", "cricut"))
        return any(each.chosen_by in printed for each in self.outputs)

    @property
    def for_cutter(self) -> bool:
        return bool(self.cut or self.cutter)

    @property
    def with_backs(self) -> bool:
        return self.backs != "none"

    @property
    def duplex(self) -> bool:
        return self.backs in FLIPS

    def wants(self, piece: str) -> bool:
        """Whether it is one of `only`, once `Picker` has turned those into names."""
        return not self.only or fold(piece) in self._only

    @cached_property
    def _only(self) -> frozenset[str]:
        return frozenset(map(fold, self.only))

    @property
    def is_partial(self) -> bool:
        """Whether this writes less than all of a source."""
        return bool(self.only) or self.setup_only

    @property
    def is_whole(self) -> bool:
        """Whether this prints all of a source at its own size, as `changed` compares with."""
        return not (self.is_partial or self.changed or self.has(Mention("service")))


_OUTPUT_GROUPS = list(dict.fromkeys(each.settings for each in registered() if each.settings))
# Every setting of a build by name, in the order of the help.
BUILD_SETTINGS = {
    setting.name: setting
    for group in (Options, *_OUTPUT_GROUPS, Reading)
    for setting in settings_of(group)
}


def build_options(given: Given, folder: Path, access: Access, log: Log) -> Options:
    """The options for what a front was given. A file that a setting names is sought in `folder`."""
    return options_of(with_files_opened(given, folder, access, log))


def with_files_opened(given: Given, folder: Path, access: Access, log: Log) -> Given:
    """A file that can't be opened is logged and left out, so that other problems are found too."""
    values = dict(given)
    access = access.with_encoding(filled(Reading, values).encoding)
    for name, setting in BUILD_SETTINGS.items():
        if isinstance(setting.kind, File) and (file := values.pop(name, None)):
            with log.carrying_on():
                values[name] = setting.kind.open(str(file), folder, access, log)
    return values


def options_of(values: Given) -> Options:
    """The options for settings whose files are already open."""
    return replace(
        filled(Options, values),
        of_outputs=tuple(filled(group, values) for group in _OUTPUT_GROUPS),
        reading=filled(Reading, values),
        given={k: v for k, v in values.items() if k in BUILD_SETTINGS and v not in (None, ())},
    )
