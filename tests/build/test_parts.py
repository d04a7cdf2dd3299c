"""Each part of a build is read, planned and written by its own options."""

from pathlib import Path

import pytest

from printkit.api.settings import build_arguments
from printkit.build.folder.writing import summary
from printkit.build.parts import UnreadPart
from printkit.build.run import run_build
from printkit.model.problems import Failure, Log
from support.reading import Pdf
from support.running import deck, tile_set, write


def built(**parts):
    """Builds each file, named with _ for its dot, with its own settings."""
    log = Log()
    unread = [
        UnreadPart(name.replace("_", "."), build_arguments(settings, log))
        for name, settings in parts.items()
    ]
    return run_build(unread, Path("output"), log)[1]


def page_sizes(name):
    pdf = Pdf(Path("output", name))
    return [tuple(map(round, pdf.size(page))) for page in range(len(pdf))]


def text_of(name):
    return Pdf(Path("output", name)).text()


def files():
    return sorted(path.name for path in Path("output").glob("[!.]*"))


def test_two_parts_with_different_paper_and_backs_build_in_one_run():
    deck([{"name": "Wolf"}])
    tile_set({"Field": [(0, 0)]})
    written = built(deck_yaml={"paper": "letter", "backs": "long-edge"}, set_yaml={"paper": "a3"})
    assert page_sizes("deck.pdf") == [(216, 279)] * 2
    assert page_sizes("set.pdf") == [(297, 420)]
    both, one = summary(written)[-2:]
    assert both.startswith("deck.pdf: Print on both sides")
    assert one.startswith("set.pdf: Print on one side")


def test_each_part_has_its_own_outputs():
    deck([{"name": "Wolf"}])
    tile_set({"Field": [(0, 0)]})
    # Tiles would be refused by a card service, were that option theirs too.
    built(deck_yaml={"service": "gamecrafter"}, set_yaml={"cut": "dxf"})
    assert files() == ["deck-cards", "set-cut-01.dxf", "set.pdf"]


def test_each_part_has_its_own_reading_and_picks_its_own_pieces():
    for name in ("a.csv", "b.csv"):
        write(name, "name,text\nWolf,Bites.\nOwl,Hoots.\n")
    built(a_csv={"only": "Owl"}, b_csv={"hide": "text"})
    shown = [{w for w in ("Wolf", "Owl", "Hoots") if w in text_of(n)} for n in ("a.pdf", "b.pdf")]
    assert shown == [{"Owl", "Hoots"}, {"Wolf", "Owl"}]


@pytest.mark.parametrize("own", [{"only": "Elk"}, {"hide": "cost"}])
def test_what_one_part_alone_is_given_must_be_in_that_part(own):
    write("a.csv", "name,text\nWolf,Bites.\n")
    write("b.csv", "name,cost\nElk,2\n")
    with pytest.raises(Failure):
        built(a_csv=own, b_csv={})


def test_force_replaces_the_files_of_its_own_part_only():
    for name in "ab":
        write(f"{name}.csv", "name\nWolf\n")
        write(f"output/{name}.pdf", "mine")
    with pytest.raises(Failure) as failure:
        built(a_csv={"force": True}, b_csv={})
    (asked,) = failure.value.problems
    assert "b.pdf" in asked.sentence and "a.pdf" not in asked.sentence
