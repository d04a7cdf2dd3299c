"""In a project, a deck with no name of its own goes by its part's."""

from support.reading import Pdf
from support.running import build, write


def test_backs_have_the_parts_title_unless_the_deck_has_a_name():
    write("cards.csv", "name,type,text\nOwl,Bird,Sees all.\n")
    write("own.yaml", "kind: cards\nname: Omens\ncards: cards.csv\n")
    parts = "[{file: cards.csv, name: Events}, cards.csv, {file: own.yaml, name: Signs}]"
    write("project.yaml", f"kind: project\nparts: {parts}\n")
    result = build("project.yaml", "--backs", "long-edge")
    pdf = Pdf(result.json["files"][0]["path"])
    large = "".join(
        letter.text
        for page in range(len(pdf.structure.pages))[-5::2]
        for letter in pdf.letters(page)
        if letter.points > 12
    )
    assert large == "EventsCardsOmens"
