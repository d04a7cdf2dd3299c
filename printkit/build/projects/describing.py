"""What a project's cover and its summary say: each part's count and pages, and how to print."""

import math
from collections.abc import Iterable, Iterator, Sequence

from printkit.build.options import Options
from printkit.build.plan.changes import Swaps
from printkit.build.plan.jobs import Job
from printkit.build.plan.kinds import Description
from printkit.model.lengths import PAPERS, Pair
from printkit.model.names import listing
from printkit.model.projects import part_title
from printkit.sheets.cover import Row

_MOST_IN_A_LIST = 20  # names. A cover can go on to another page only between lists.


def row_of(job: Job, whole: Options) -> Row:
    """What the cover says of one part's job. `whole` has the options of the project's file."""
    assert job.part
    swaps = _lists(job.swaps) if job.swaps else []
    if job.swaps and not job.sheets:
        return Row(job.title, "Nothing new to print", swaps=swaps)
    options, printable = job.options, job.part.printable
    words = printable.in_words(job.sheets)
    is_folded = any(sheet.creases for sheet in job.sheets)
    if any(sheet.back for sheet in job.sheets):
        printing = f"Both sides, on {words.stock}"
    elif _is_glued_to_card(job, words):
        printing = "One side, then glue to thick card"
    else:
        printing = f"One side, on {words.stock}"
    if options.paper != whole.paper:
        printing += f" ({paper_name(options.paper)})"
    cutting = words.cutting
    if options.for_cutter:
        cutting = "Cut by machine, with the cut file that has the page's number."
    if is_folded:
        cutting = f"Fold each sheet on the dashes, and glue it. {cutting}"
    if any(laid.part and not laid.piece.is_board for s in job.sheets for laid in s.pieces):
        cutting += " Join the parts of a split piece on the dashes."
    pieces = printable.showpieces(job.sheets)
    if not options.makes_pages:
        printing = f"From the files whose names start with {job.name}"
        if options.for_cutter:
            cutting = "By machine, with Print Then Cut."
        return Row(job.title, words.count, "Other files", printing, cutting, pieces, swaps)
    # In a file that is printed on both sides, a blank page doesn't end a part's run of pages.
    pages = _ranges(job.page_numbers, 2 if whole.duplex and not whole.backs_last else 1)
    return Row(job.title, words.count, pages, printing, cutting, pieces, swaps)


def row_of_lost_part(name: str, swaps: Swaps) -> Row:
    """All that is left of its title is its name in the record."""
    return Row(part_title(name), "No longer in the game", swaps=_lists(swaps))


def _lists(swaps: Swaps) -> list[tuple[str, Sequence[str]]]:
    named = {"Take out": swaps.taken_out, **swaps.to_print}
    return [
        (verb, names[start : start + _MOST_IN_A_LIST])
        for verb, names in named.items()
        for start in range(0, len(names), _MOST_IN_A_LIST)
    ]


def _is_glued_to_card(job: Job, words: Description) -> bool:
    return words.is_mounted and not any(sheet.back or sheet.creases for sheet in job.sheets)


def _is_printed_on_card(job: Job) -> bool:
    words = job.part and job.part.printable.in_words(job.sheets)
    return bool(words and words.stock == "card" and not _is_glued_to_card(job, words))


def parts_lines(project: Job) -> list[str]:
    """A line of the summary for each part that has pages in the project's file."""
    lines = []
    for job in (each for each in project.of_parts if each.sheets):
        row, noun = row_of(job, project.options), "pages" if job.sheets[1:] else "page"
        lines.append(f"  {noun} {row.pages}: {row.title}, {_in_a_sentence(row.count)}")
    return lines


def _in_a_sentence(words: str) -> str:
    return words[:1].lower() + words[1:]


def _ranges(numbers: Iterable[int], step: int) -> str:
    """Such as "3–7, 12"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number - runs[-1][-1] <= step:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def paper_name(size: Pair) -> str:
    names = (name.capitalize() for name, each in PAPERS.items() if _is_same_paper(each, size))
    return next(names, "{:.4g} × {:.4g} mm".format(*size))


def _is_same_paper(one: Pair, other: Pair) -> bool:
    """A PDF's page may lie on its side, and has its size in whole points."""
    return math.dist(sorted(one), sorted(other)) < 1


def printing_steps(
    options: Options, jobs: Sequence[Job], apart: Sequence[Job], page_count: int, sides: str
) -> list[str]:
    """`apart` are in other files. `sides` says how to get any backs behind their fronts."""
    paper = f"Use {paper_name(options.paper)} paper"
    papers = dict.fromkeys(job.options.paper for job in jobs)
    if others := [paper_name(each) for each in papers if each != options.paper]:
        paper += f", and {listing(others)} where the table says so"
    scale = "Print at 100% (actual size), and not “fit to page”."
    check = "The ruler at the foot of this page must be 50 mm long."
    stock = "For card, use the heaviest that your printer takes."
    cuts = "Stop each cut short of the paper's edge, so that the marks stay in place."
    steps = [f"{paper}. {scale} {check}", sides]
    is_cut = any(sheet.pieces for job in jobs for sheet in job.sheets)
    steps += _changing_stock(options, jobs, page_count)
    steps += _other_sizes(jobs)
    if apart:
        step = "The parts marked “Other files” are not in this PDF."
        if any(job.options.for_cutter for job in apart):
            step += " Upload their PNG files to Cricut's Design Space, and print them from there."
        steps.append(step)
    return [*steps, f"{stock} {cuts}"] if is_cut else steps


def _changing_stock(options: Options, jobs: Sequence[Job], page_count: int) -> Iterator[str]:
    """How to print a file that has some parts for paper and some for card."""
    for_card = list(filter(_is_printed_on_card, jobs))
    if len(for_card) in (0, len(jobs)):
        return
    card = {number for job in for_card for number in job.page_numbers}
    if options.duplex and not options.backs_last:
        # A range must have both sides of each sheet, or the backs after it would slip.
        card |= {number + 1 for number in card if number % 2}
    paper = [number for number in range(1, page_count + 1) if number not in card]
    ranges = f"{_pages(sorted(card))} on card, and {_pages(paper)} on paper"
    yield f"Use card for all of it, or else print by page ranges: {ranges}."


def _other_sizes(jobs: Sequence[Job]) -> Iterator[str]:
    """A bound PDF's pages keep their size, whatever the paper."""
    sizes: dict[int, str] = {}
    for job in jobs:
        for number, sheet in zip(job.page_numbers, job.sheets, strict=True):
            page = sheet.page
            if page and page.bound and not _is_same_paper(page.size, job.options.paper):
                sizes[number] = paper_name(page.size)
    if sizes:
        names = listing(dict.fromkeys(sizes.values()), most=3)
        fact = f"The size of {_pages(sorted(sizes))} is {names}, unlike your paper."
        yield f"{fact} If anything is cut off there, print just that again with “fit to page”."


def _pages(numbers: Sequence[int]) -> str:
    return f"{'pages' if numbers[1:] else 'page'} {_ranges(numbers, 1)}"
