"""What the page says in place of each Phrase: a control's name, where a file has a key.

A test finds any advice in a file's syntax that is not a Phrase.
"""

from collections.abc import Mapping

from printkit.model.problems import Phrase, Words, parts_of

PHRASES = {
    "add-case": 'Add it in Template, under "Cells by another column".',
    "add-column": "Add it in Cards, or stop using it in Template.",
    "add-icon": 'Add its picture under "Icons", in the deck\'s settings.',
    "add-part": "Add one in Start.",
    "add-points": 'Add some under "Points".',
    "add-terrains": 'Add some in Game, under "Terrains".',
    "as-board": 'copy its cells into "Rows" in Board',
    "as-cards": "open this file in Cards",
    "as-colour": 'use "Colour"',
    "as-line": 'choose the look "line", and use "Colour"',
    "choose-game": "Choose a game.",
    "choose-role": '{}In Cards, choose "Automatic" under its heading.',
    "choose-set": "Choose one of this game's tile sets.",
    "choose-use": "choose a column's use under its heading in Cards",
    "clip-lines": "drag one over its edge",
    "connect-none": 'untick every pair under "Connections" in Game',
    "connect-some": (
        'In Game, tick a pair of terrains under "Connections", or a side\'s "Connects tiles".'
    ),
    "connects": '"Connections"',
    "deck-back": "is chosen in the deck's settings",
    "deck-size": 'Choose a "Size" in the deck\'s settings.',
    "end-circle": 'Empty "Built on" for one of them.',
    "end-game-circle": 'Empty "Starts from" for one of them.',
    "end-set-circle": "Have one of them stop including the other.",
    "flat-tops": 'choose them under "Tops" in Game',
    "font-style": 'Under "Fonts", it can be given another file as its {}.',
    "forget-column": "stop using it in Cards",
    "games-side-names": 'reset "Sides are named for tops"',
    "give-base": 'Place one with the "Base" tool',
    "hide-column": '"Hidden" under the heading {} in Cards',
    "join-hex": "Fill the gap, or erase it.",
    "key": "{}",
    "last-printed": "it was last downloaded or saved",
    "make-like": 'set "Starts from" to {}',
    "more-players": 'Add more in Game, under "Players".',
    "name-folder": "After this download, you will get just the changes with ",
    "never-printed": "Nothing of {} has been downloaded yet",
    "no-role": "A column is used as {}, which the template doesn't have.",
    "not-loose": 'Untick "Only as loose hexes"',
    "of-by": "Cells by another column: ",
    "of-deck-by": "Blank cells: ",
    "of-key": "",
    "or-add-case": 'If not, add it in Template, under "Cells by another column".',
    "or-add-value": 'If not, add a rule for {} under "Blank cells", in the deck\'s settings.',
    "or-optional": 'If not, add it to "Optional columns" in Template.',
    "or-own-font": 'add one under "Fonts" in a deck\'s settings',
    "or-under-by": 'under "Blank cells"',
    "order-off": 'untick "Check the order in which tiles were laid"',
    "order-size": '"Order size"',
    "other-side-names": "",
    "own-bleed": 'fill in "Its own bleed" for its box in Template',
    "own-font": 'Your own fonts go under "Fonts", in the deck\'s settings.',
    "part-back": 'Take it out, and choose the "Back" in the settings of its deck or tile set.',
    "place-column": (
        'Give it a box in Template, or choose its use or "Hidden" under its heading in Cards.'
    ),
    "put-picture": "Drop each on this page.",
    "rename-column": 'choose "{}" under that heading in Cards.',
    "rich-markup": 'To use them, tick "Rich text" in the deck\'s settings.',
    "runs-across": 'choose "From side to side" under "How it lies" in Game',
    "set-deck-size": 'set the deck\'s "Size" to {}',
    "set-game": 'set "Game" to {} in Tiles',
    "setup-off": 'untick "Check it as the start of a game"',
    "show-whole": 'change "Fit" for its box in Template',
    "side-connects": '"Connects tiles"',
    "start-from": 'Set "Starts from" to {}',
    "start-game": "start a game from this file in Game.",
    "under-by": "yet",
    "under-sheet": 'ticked under "Tabs" in Cards',
    "water-hexes": '"Water hexes" in Tiles',
    "with-setup": "",
}


def rephrased(words: Words, phrases: Mapping[str, str] = PHRASES) -> Words:
    """The words, with the table's text in place of each Phrase that it lists."""
    return tuple(
        phrases[part.key].format(*part.values)
        if isinstance(part, Phrase) and part.key in phrases
        else part
        for part in parts_of(words)
    )
