"""Columns that are translations of others, as "text_de" is of "text", and printing one language."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Failure, Log, Mention, Problem, unusable
from printkit.tables.cell_kinds import is_code, is_number, is_picture, is_sentence, share
from printkit.tables.column_choices import Choices
from printkit.tables.column_synonyms import BOARD_SYNONYMS, holds_a_board
from printkit.tables.heading_words import hinted_role, words_of
from printkit.tables.reading import language_code
from printkit.tables.table import Table

# Any other code is known as a language's only when it is asked for.
_CODES = re.compile(
    "ar|bg|ca|cn|cs|cy|da|de|el|en|eo|es|et|eu|fa|fi|fr|ga|gl|he|hi|hr|hu|id|is|it|ja|jp|ko|lt|lv|"
    "nb|nl|nn|no|pl|pt|ro|ru|sk|sl|sr|sv|th|tr|uk|vi|zh|eng"
)
# Each code, and then its language's names: in English, and its own.
_NAMED = (
    "ar arabic العربية, bg bulgarian български, ca catalan català, cs czech čeština,"
    " cy welsh cymraeg, da danish dansk, de german deutsch, el greek ελληνικά, en english,"
    " eo esperanto, es spanish español espanol castellano, et estonian eesti, eu basque euskara,"
    " fa persian farsi فارسی, fi finnish suomi, fr french français francais, ga irish gaeilge,"
    " gl galician galego, he hebrew עברית, hi hindi, hr croatian hrvatski, hu hungarian magyar,"
    " id indonesian, is icelandic íslenska, it italian italiano, ja japanese 日本語,"
    " ko korean 한국어, lt lithuanian lietuvių, lv latvian latviešu, nl dutch nederlands,"
    " no norwegian norsk, pl polish polski, pt portuguese português portugues,"
    " ro romanian română, ru russian русский, sk slovak slovenčina, sl slovenian slovenščina,"
    " sr serbian srpski српски, sv swedish svenska, th thai ไทย, tr turkish türkçe,"
    " uk ukrainian українська, vi vietnamese, zh chinese 中文"
)
_CODE_OF = {
    fold(name): code for code, *names in map(str.split, _NAMED.split(",")) for name in names
}
_ALSO_WORDS = ("hi", "id", "is", "it", "no", "hr", "lv", "eng")  # as in "Card no" and "Skill IT"
_SELDOM_WORDS = ("it", "eng")  # of those, in a heading over sentences
_REGION = re.compile("[a-z]{2}|han[st]|419")
_DIGITS = re.compile(r"\d+")
_PLAIN = ""

Editions = dict[str, str]  # the columns that say the same, by their languages


def is_language(word: str) -> bool:
    """Whether it is a language's code or name."""
    return bool(_CODES.fullmatch(fold(word))) or fold(word) in _CODE_OF


def translated_columns(table: Table, asked: str = "") -> list[Editions]:
    """Each column that is in several languages. The original is first, with or without a code."""
    groups: dict[tuple[str, ...], Editions] = {}
    for key in table.columns:
        groups.setdefault(_unaccented(_words(table.heading(key))), {}).setdefault(_PLAIN, key)
    for key in table.columns:
        if found := next(_readings(table.heading(key), asked), None):
            language, words = found
            groups.setdefault(_unaccented(words), {}).setdefault(language, key)
    several = [each for each in groups.values() if len(each) > 1]
    # In a wargame, "German effect" and "Russian effect" are what a card does for each side.
    several = [
        each
        for each in several
        if each.keys() & {_PLAIN, "en", asked}
        or not all(_names_language(table, key) for key in each.values())
    ]
    sure = {
        language
        for editions in several
        for language, key in editions.items()
        if language == asked or _is_plainly_translated(table, language, key, editions)
    }
    kept = ({k: v for k, v in each.items() if k in sure or k == _PLAIN} for each in several)
    return _with_one_original(table, [each for each in kept if len(each) > 1])


def _with_one_original(table: Table, groups: list[Editions]) -> list[Editions]:
    """Where every column has a code, the text's first language leads, so a card doesn't mix two."""
    first = next((next(iter(each)) for each in groups if _is_text(table, each)), _PLAIN)
    return [
        {first: each[first]} | each if first in each and _PLAIN not in each else each
        for each in groups
    ]


def _is_text(table: Table, editions: Editions) -> bool:
    return any(hinted_role(table.heading(key)) == "text" for key in editions.values())


def translations_in(table: Table) -> list[str]:
    """The columns that repeat an original in another language, and so don't print themselves."""
    groups = translated_columns(table, table.language)
    if not (table.language or any(_is_text(table, each) for each in groups)):
        # With no original, name_en and name_fr may be a card in two languages.
        groups = [each for each in groups if _PLAIN in each]
    return [key for editions in groups for key in list(editions.values())[1:]]


def unprinted_translations(table: Table, choices: Choices) -> list[str]:
    """Those that a layout of printkit's own leaves out. The user's choices stand."""
    shown = [key for key in table.filled() if key not in choices.hidden]
    found = [key for key in translations_in(table) if key in shown and key not in choices.roles]
    has_text = any(hinted_role(table.heading(key)) == "text" for key in found)
    # With so few columns it is a flash card, whose point is the translation.
    is_flash_card = len(shown) <= (2 if has_text else 3) and not table.language
    return [] if is_flash_card else found


def in_language(tables: list[Table], language: str, log: Log) -> list[Table]:
    """The tables, each knowing which of its columns is to print in place of which.

    Tables with no translations at all are left alone, since other parts of a game may have some.
    """
    if not language:
        return tables
    groups = [translated_columns(table, fold(language)) for table in tables]
    found = [(table, each) for table, own in zip(tables, groups, strict=True) for each in own]
    if not found:
        return tables
    place = next(iter(found[0][0].columns.values()))
    used = [t.heading(each[fold(language)]) for t, each in found if fold(language) in each]
    if not used:
        others = dict.fromkeys(language_code(code) for _, each in found for code in each if code)
        fault = "No column is in ", Mention("language", language), "."
        raise unusable("language", fault, f"Use {listing(others, 'or', most=30)}.", place)
    names = listing(map(quoted, dict.fromkeys(used)))
    log.note("language", f"The words in {language} come from {names}.", place)
    return [_knowing(table, own, fold(language)) for table, own in zip(tables, groups, strict=True)]


def untranslated(table: Table, index: int, printed: Collection[str]) -> Iterator[Problem]:
    """An error for each of the row's `printed` cells that has no translation."""
    cells, place = table.rows[index]
    for original, key in table.translated.items():
        if original in printed and original in cells and key not in cells:
            fault = f"{quoted(table.heading(key))} is blank, where the original has"
            fault += f" {quoted(str(cells[original].value).strip())}."
            remedy = "Translate it, or copy the original if it is the same."
            yield Problem("untranslated", "error", fault, remedy, place, unusable=True)


def with_labels_translated(table: Table, language: str, log: Log) -> Table:
    """For tiles and boards, where only labels are words: all else is named by the game's rules."""
    groups = translated_columns(table, fold(language))
    synonyms = BOARD_SYNONYMS if holds_a_board(table) else {}
    label = table.sources(["label"], synonyms).get("label", "label")
    editions = next((list(each.values()) for each in groups if each.get(_PLAIN) == label), [])
    if not editions:
        return table
    alone = table.renamed({}, without=table.columns.keys() - set(editions))
    [labels] = in_language([alone], language, log)
    if faults := [p for n in range(len(table.rows)) for p in untranslated(labels, n, editions)]:
        raise Failure(faults)
    key = labels.translated.get(label, label)
    rows = [(cells | ({label: cells[key]} if key in cells else {}), at) for cells, at in table.rows]
    problems = [(label if column == key else column, p) for column, p in table.cell_problems]
    return replace(table, rows=rows, cell_problems=problems).renamed({}, without=editions[1:])


def _knowing(table: Table, groups: list[Editions], language: str) -> Table:
    translated, headings = {}, dict(table.headings)
    for editions in (each for each in groups if language in each):
        code, original = next(iter(editions.items()))
        translated[original] = editions[language]
        if code:  # "Attack EN" would be printed beside a German value
            headings[original] = _without_code(table.heading(original), code)

    # A translation with no original prints, and a translated picture is simply the card's picture.
    rows = []
    for cells, place in table.rows:
        own = {
            original: cells[key]
            for original, key in translated.items()
            if key in cells and (original not in cells or is_picture(str(cells[key].value).strip()))
        }
        rows.append((cells | own, place))
    # What is doubtful in a translation matters as it would in its original.
    originals = {key: original for original, key in translated.items()}
    problems = [(originals.get(key, key), each) for key, each in table.cell_problems]
    return replace(
        table,
        rows=rows,
        headings=headings,
        cell_problems=problems,
        language=language,
        translated=translated,
    )


def _words(heading: str) -> tuple[str, ...]:
    parted = re.sub(r"(?<=[a-z]{3})(?=[A-Z])", " ", heading[:100])
    return tuple(re.findall(r"[^\W\d_]+|\d+", fold(parted)))


def _unaccented(words: tuple[str, ...]) -> tuple[str, ...]:
    """A heading with a code is often typed more plainly, as capacite_en is beside Capacité."""
    return tuple("".join(words_of(word)) or word for word in words)


def _names_language(table: Table, key: str) -> bool:
    """Whether its heading has a language's name, and not just a code."""
    return any(word in _CODE_OF for word in _words(table.heading(key)))


def _readings(heading: str, asked: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The languages that the heading may name, each with its other words, the likeliest first."""
    words = _words(heading)
    for length in (2, 1):
        for code, rest in ((words[-length:], words[:-length]), (words[:length], words[length:])):
            if code and "-".join(code) != asked:
                code = (_CODE_OF.get(code[0], code[0]), *code[1:])
            is_known = code and _CODES.fullmatch(code[0]) and all(map(_REGION.fullmatch, code[1:]))
            if rest and (is_known or "-".join(code) == asked):
                yield "-".join(code), rest
    if len(words) > 2 and words[-1].isdecimal():  # as in text_fr_2
        for language, rest in _readings(" ".join(words[:-1]), asked):
            yield language, (*rest, words[-1])


def _without_code(heading: str, code: str) -> str:
    signs = r"[\s_.:()\[\]-]*"
    language, *region = code.split("-")
    names = "|".join([*(name for name, each in _CODE_OF.items() if each == language), language])
    named = signs + signs.join([f"(?:{names})", *region]) + signs
    shorter = re.sub(f"{named}$", "", heading, count=1, flags=re.IGNORECASE)
    return re.sub(f"^{named}", "", heading, flags=re.IGNORECASE) if shorter == heading else shorter


def _is_plainly_translated(table: Table, language: str, key: str, editions: Editions) -> bool:
    """A translation has words. A code that is a word as well must be on a title or a text."""
    cells = list(filter(None, table.texts(key)))
    if language == _PLAIN or share(is_number, cells) >= 0.5:
        return False
    if language not in _ALSO_WORDS or _PLAIN not in editions or _names_language(table, key):
        return True
    original = editions[_PLAIN]
    if hinted_role(table.heading(original)) in ("name", "text", "flavour"):
        return share(is_code, cells) < 0.5
    return language in _SELDOM_WORDS and _are_like_sentences(table, original, key)


def _are_like_sentences(table: Table, original: str, key: str) -> bool:
    """Whether the original has sentences, and the other column mostly the same numbers."""
    texts = table.texts(original)
    pairs = [pair for pair in zip(texts, table.texts(key), strict=True) if all(pair)]
    same = [sorted(_DIGITS.findall(a)) == sorted(_DIGITS.findall(b)) for a, b in pairs]
    return share(is_sentence, texts) > 0.5 and 2 * sum(same) >= len(same)
