"""Saying which parts of a build have nothing in the language that was asked for."""

from collections.abc import Sequence

from printkit.build.parts import Part
from printkit.formats.sources import is_booklet
from printkit.model.cards import Deck
from printkit.model.names import listing
from printkit.model.problems import Log, Mention


def check_language(parts: Sequence[Part], log: Log) -> None:
    """A part with nothing translated just prints, so long as another has noted the language."""
    asking = [each for each in parts if each.options.reading.language]
    if not asking:
        return
    first = asking[0]
    code, place = first.options.reading.language, (first.project or first).source.content.place
    if not any(each.code == "language" for each in log.problems):
        fault = "Nothing here is translated, so nothing is in ", Mention("language", code), "."
        with first.reporting(log):
            log.unusable("language", fault, _how_to_translate(asking, code), place)
    elif left := [each.title for each in asking if _is_untranslated(each)]:
        verbs = "have no translation, and print" if left[1:] else "has no translation, and prints"
        log.note("untranslated", f"{listing(left, most=30)} {verbs} in the original.", place)


def _is_untranslated(part: Part) -> bool:
    """Whether it has words to translate, and they are all as first written."""
    source = part.source
    if isinstance(deck := source.content, Deck):
        has_words = any(role in ("name", "text", "flavour") for _, role in deck.columns.values())
        return has_words and not any(card.translations for card in deck.cards)
    return is_booklet(source.path) and source.path.stem == source.name


def _how_to_translate(parts: Sequence[Part], code: str) -> str:
    booklets = [each.source.path for each in parts if is_booklet(each.source.path)]
    ways = []
    if len(booklets) < len(parts):
        ways.append(f"Beside a spreadsheet's column such as text, add one called text_{code}.")
    for path in booklets[:1]:
        ways.append(f"Beside {path.name}, save its translation as {path.stem}_{code}{path.suffix}.")
    return " ".join(ways)
