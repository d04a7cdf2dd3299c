"""An SVG's styles: its CSS worked out for each element, and stand-ins for missing fonts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from printkit.formats.pictures.svg_files import SAVE_PLAIN
from printkit.model.markup import Style
from printkit.model.names import fold
from printkit.model.problems import BadValue
from printkit.scene.fonts.families import installed_named

_MOST_STEPS = 20_000_000  # in matching selectors to elements
_LINK = re.compile(r"[\s>+~]+|:has|:nth")
_ALWAYS_THERE = re.compile("(sans-)?serif|cursive|fantasy|monospace|source sans 3|alegreya|exo 2")
_SERIFS = re.compile(
    "times|georgia|garamond|minion|baskerville|palatino|book|cambria|(?<!sans.)serif"
)
# Illustrator names a font with its style, as in MyriadPro-Bold.
_STYLES = {"bold": "font-weight", "italic": "font-style"}


def inline_styles(root: Element) -> None:
    """Leaves all that applies to each element in its `style`, and empties the style sheets.

    That drops @import and @font-face too, which name other files.
    """
    rules = []
    for sheet in root.iter("style"):
        parsed = tinycss2.parse_stylesheet(sheet.text or "", True, True)
        rules += [rule for rule in parsed if rule.type == "qualified-rule"]
        sheet.clear()
    elements = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    matcher = _matcher(rules, elements)
    for each in elements:
        found = [entry for *_, entries in matcher.match(each) for entry in entries]
        found += _declarations(each.etree_element.attrib.pop("style", ""))
        # The sort is stable, so the last of a name wins unless an earlier one is !important.
        found.sort(key=lambda entry: entry[2])
        if style := {name: value for name, value, _ in found}:
            each.etree_element.set("style", ";".join(map(":".join, style.items())))


def properties(element: Element) -> dict[str, str]:
    """The element's attributes, with what its inlined style says over them."""
    entries = (entry.partition(":") for entry in element.get("style", "").split(";") if entry)
    return element.attrib | {name: value for name, _, value in entries}


def _declarations(css: Any) -> list[tuple[str, str, bool]]:
    """Each name and value, and whether it is important."""
    return [
        (each.lower_name, tinycss2.serialize(each.value).strip(), each.important)
        for each in (tinycss2.parse_blocks_contents(css, True, True) if css else ())
        if each.type == "declaration"
    ]


def _matcher(rules: Iterable[Any], elements: list[Any]) -> Any:
    """Refuses rules that would take too long to match with those elements."""
    depths: dict[object, int] = defaultdict(int)
    for each in elements:
        depths[each] = depths[each.parent] + 1
    deepest = max(depths.values())
    classes = Counter(name for each in elements for name in each.classes)
    ids = Counter(each.id for each in elements)
    matcher = cssselect2.Matcher()
    steps = 0
    for rule in rules:
        declarations = _declarations(rule.content)
        text = tinycss2.serialize(rule.prelude)
        # Each link of a chain such as "g g path" is tried at every ancestor, or every sibling.
        links = max(len(_LINK.findall(each.strip())) for each in _chains(text))
        tries = (len(elements) if re.search("~|:has|:nth", text) else deepest) ** min(links, 30)
        for selector in _selectors(rule.prelude):
            if selector.id:
                tried_on = ids[selector.id]
            else:
                tried_on = classes[selector.class_name] if selector.class_name else len(elements)
            steps += tried_on * (tries + len(declarations))
            if steps > _MOST_STEPS:
                raise BadValue("has a style sheet that is too intricate.", SAVE_PLAIN)
            matcher.add_selector(selector, declarations)
    return matcher


def _chains(selectors: str) -> list[str]:
    """Each selector of a list. With brackets, commas may be within one, so it is taken whole."""
    return [selectors] if "(" in selectors else selectors.split(",")


def _selectors(prelude: Any) -> list[Any]:
    """As in a browser, a rule with a bad selector is skipped."""
    try:
        compiled = cssselect2.compile_selector_list(prelude)
    except cssselect2.SelectorError:
        return []
    return [each for each in compiled if not each.pseudo_element]


def stand_in_for_fonts(root: Element) -> list[str]:
    """Gives a bundled font to text whose own is missing, and returns the names of those."""
    missing: dict[str, None] = {}
    for element in root.iter() if root.find(".//text") is not None else ():
        own = properties(element)
        names = [name.strip("\"' ") for name in own.get("font-family", "").split(",")]
        if names[0] in ("", "inherit") or any(map(_is_there, names)):
            continue
        missing[names[0]] = None
        name = fold(names[0])
        added = [f"{key}:{word}" for word, key in _STYLES.items() if word in name]
        added.append(f"font-family:{'serif' if _SERIFS.search(name) else 'sans-serif'}")
        element.set("style", ";".join(filter(None, [element.get("style"), *added])))
    return list(missing)


def _is_there(name: str) -> bool:
    return bool(_ALWAYS_THERE.fullmatch(fold(name)) or installed_named(name, Style()))
