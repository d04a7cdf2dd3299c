"""Fitting a project's parts to one file and one run.

Settings that are given for all the parts don't suit each of them. Where a source that is built by
itself would be refused, a part goes without the setting.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from printkit.build.options import BUILD_SETTINGS, options_of
from printkit.build.parts import Part
from printkit.model.booklets import Booklet
from printkit.model.cards import is_counter
from printkit.model.problems import Failure, Log, Mention

_FOR_CUTTERS = ("cut", "cutter", "kerf", "mark_length", "cut_colour")


def fitted(parts: Sequence[Part], log: Log) -> list[Part]:
    """The parts that this run prints, each with only the settings that it can use."""
    parts = [_without_cutter(_yielding_to_run(part)) for part in _wanted(parts)]
    parts = list(map(_without_blank_back, parts))
    _warn_of_tiles_twice(parts, log)
    return _with_pages_running_on(_with_one_flip(_with_boxes_for_cards(parts), log))


def _changed(part: Part, **settings: object) -> Part:
    """The part with those settings, where None takes one away."""
    options = options_of({**part.options.given, **settings})
    return replace(part, options=replace(options, version=part.options.version))


def _wanted(parts: Sequence[Part]) -> Sequence[Part]:
    """The parts that have something to print, given `setup_only`.

    Only a map has a setup sheet. A part that is just that sheet has no pieces to pick.
    """
    maps = [part for part in parts if part.printable.setup_sheet]
    kept = []
    for part in parts:
        options = part.options
        if options.setup_only and (options.only or not options.on_sheets):
            is_clash = not part.is_listed_as_setup  # which is to be reported
            if is_clash or (options.on_sheets and any(map(part.is_called, options.only))):
                kept.append(part)
        elif not options.setup_only or not maps or part in maps or _has_own(part, "setup_only"):
            kept.append(part)
    return kept


def _warn_of_tiles_twice(parts: Sequence[Part], log: Log) -> None:
    """A map prints the tiles that it uses, which a part of their own may print too."""
    sets = [part for part in parts if part.source.content.kind == "tiles" and not part.own_only]
    for part in filter(_prints_all_its_tiles, parts):
        if other := next((each for each in sets if _has_tiles_of(each, part)), None):
            assert part.listed
            fault = f"The tiles of {part.title} print twice, since {other.title} has them too."
            remedy = "To print them once, give the map ", Mention("setup_only"), "."
            with part.reporting(log):
                log.warn("tiles-twice", fault, remedy, part.listed.entry.place)


def _prints_all_its_tiles(part: Part) -> bool:
    """Whether it is a map that does so, without the project having chosen that in so many words."""
    if not part.printable.map or part.printable.is_board or _has_own(part, "setup_only"):
        return False
    return part.options.on_sheets and not (part.options.setup_only or part.options.only)


def _has_tiles_of(tiles: Part, part: Part) -> bool:
    """Whether `tiles` is the set of that part's map, at the same size."""
    laid = part.printable.map
    assert laid
    is_its_set = tiles.source.content.place.file == laid.tile_set.place.file
    return is_its_set and tiles.printable.hex_size == part.printable.hex_size


def _has_own(part: Part, name: str) -> bool:
    return bool(part.listed and name in part.listed.entry.settings)


def _yielding_to_run(part: Part) -> Part:
    """A run that is for a shop or a screen overrules what the project says about sheets."""
    assert part.listed
    options, run = part.options, part.listed.run
    chosen = {each.chosen_by.setting for each in options.outputs if each.lay} & run.keys()
    # Of two settings that clash, just one declares it.
    clashes = [each for name in chosen for each in BUILD_SETTINGS[name].clashes]
    for name, setting in BUILD_SETTINGS.items():
        if any(each.setting in chosen for each in setting.clashes):
            clashes.append(Mention(name))
    unwanted = {each.setting for each in clashes if options.has(each) and each.setting not in run}
    if not unwanted:
        return part
    # Whatever was only there for one of those goes with it.
    needs = ((name, each.needs) for name, each in BUILD_SETTINGS.items() if name not in run)
    unwanted |= {name for name, need in needs if need and {need.setting, need.unless} & unwanted}
    # Backs that can't be folded are still wanted.
    return _changed(part, **{name: "long-edge" if name == "backs" else None for name in unwanted})


def _without_cutter(part: Part) -> Part:
    """A board is trimmed by hand, and whole pages are not cut at all."""
    is_by_hand = part.printable.is_board or not part.printable.is_cut
    if is_by_hand and part.options.for_cutter:
        return _changed(part, **dict.fromkeys(_FOR_CUTTERS))
    return part


def _without_blank_back(part: Part) -> Part:
    """An aid of one page has nothing to fold over, or to print on its other side."""
    options = part.options
    if options.with_backs and options.makes_pages and isinstance(part.source.content, Booklet):
        with suppress(Failure):  # which is reported when it is laid out
            # A booklet has a candidate for each of its pages.
            if part.printable.is_cut and len(part.printable.candidates()) == 1:
                return _changed(part, backs="none")
    return part


def _with_boxes_for_cards(parts: Sequence[Part]) -> Sequence[Part]:
    """Where boxes are asked for all the parts, those are for the cards and not for counters."""
    decks = {part: part.printable.deck for part in parts if part.options.has(Mention("box"))}
    small = [part for part, deck in decks.items() if deck and is_counter(deck.size)]
    if not any(deck and part not in small for part, deck in decks.items()):
        return parts
    unboxed = [part for part in small if not _has_own(part, "box")]
    return [_changed(p, box=None, thickness=None) if p in unboxed else p for p in parts]


def _with_one_flip(parts: Sequence[Part], log: Log) -> list[Part]:
    """A printer turns every sheet of a file the same way, so all backs are laid for one edge."""
    two_sided = [part for part in parts if part.options.duplex and part.options.makes_pages]
    if len({part.options.backs for part in two_sided}) < 2:
        return list(parts)
    project = two_sided[0].project
    assert project
    edge = (project if project.options.duplex else two_sided[0]).options.backs
    turned = [part for part in two_sided if part.options.backs != edge]
    for part in turned:
        assert part.listed
        fact = f"A file is flipped one way, so {part.title} is laid out for "
        with part.reporting(log):
            log.note("one-flip", (fact, Mention("backs", edge), " too."), part.listed.entry.place)
    return [_changed(part, backs=edge) if part in turned else part for part in parts]


def _with_pages_running_on(parts: Sequence[Part]) -> list[Part]:
    """Rules go on both sides if the file is two-sided anyway, and its pages turn as a book's do."""
    from printkit.sheets.backs import flips_sideways

    cut = (part.options for part in parts if part.printable.is_cut and part.options.makes_pages)
    edge = next((options.backs for options in cut if options.duplex), None)

    def fitted_pages(part: Part) -> Part:
        options = part.options
        if not edge or part.printable.is_cut or _has_own(part, "backs"):
            return part
        runs_on = flips_sideways(options.paper, edge) and not options.backs_last
        return _changed(part, backs=edge if runs_on else "none")

    return list(map(fitted_pages, parts))
