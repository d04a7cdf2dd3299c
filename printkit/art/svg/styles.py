"""An SVG's CSS, worked out for each element, so that nothing later needs the style sheets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from cssselect2.parser import CombinedSelector, parse

from printkit.files.svg_files import SAVE_PLAIN
from printkit.model.problems import BadValue

_MOST_STEPS = 20_000_000  # in matching selectors to elements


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
    depths: dict[object, int] = defaultdict(int)
    for each in elements:
        depths[each] = depths[each.parent] + 1
    matcher = cssselect2.Matcher()
    steps = 0
    for rule in rules:
        declarations = _declarations(rule.content)
        for parsed, selector in _selectors(rule.prelude):
            # A bare class or id is looked up. A chain is tried at each ancestor, link by link.
            links = _links(parsed.parsed_tree)
            if links or not (selector.class_name or selector.id):
                steps += len(elements) * max(depths.values()) ** links
            if steps > _MOST_STEPS:
                raise BadValue("has a style sheet that is too intricate.", SAVE_PLAIN)
            matcher.add_selector(selector, declarations)
    return matcher


def _selectors(prelude: Any) -> Iterator[tuple[Any, Any]]:
    """Each selector, parsed and compiled. As in a browser, a rule with a bad one is skipped."""
    try:
        pairs = zip(parse(prelude), cssselect2.compile_selector_list(prelude), strict=True)
        yield from (pair for pair in pairs if not pair[1].pseudo_element)
    except cssselect2.SelectorError:
        return


def _links(selector: Any) -> int:
    return 1 + _links(selector.left) if isinstance(selector, CombinedSelector) else 0
