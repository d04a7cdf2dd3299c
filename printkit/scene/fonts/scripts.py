"""Which font to suggest for a letter that no font on this computer has."""

import unicodedata

# A letter's name starts with its script's, and Noto has a "Noto Sans Script" for nearly all. These
# are the exceptions, by how the name starts.
_FONTS = {
    "Noto Sans CJK": ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO",
                      "FULLWIDTH", "HALFWIDTH", "KANGXI"),
    "Noto Sans": ("LATIN", "GREEK", "CYRILLIC", "MODIFIER", "COMBINING"),
    "Noto Sans Math": ("MATHEMATICAL",),
    "Noto Naskh Arabic": ("ARABIC",),
    "Noto Serif Tibetan": ("TIBETAN",),
    "Noto Sans Canadian Aboriginal": ("CANADIAN",),
    "Noto Sans Egyptian Hieroglyphs": ("EGYPTIAN",),
    "Noto Sans NKo": ("NKO",),
}  # fmt: skip
_AFTER_THE_SCRIPT = {"LETTER", "CAPITAL", "SMALL", "SYLLABLE", "CHARACTER", "VOWEL", "SIGN"}


def font_to_install(letter: str) -> str | None:
    """The name of a free font that has the letter, if it belongs to a script."""
    name = unicodedata.name(letter, "")
    for font, starts in _FONTS.items():
        if name.startswith(starts):
            return font
    if not name or unicodedata.category(letter)[0] not in "LM":
        return None
    words = name.split()
    length = next((n for n, word in enumerate(words) if word in _AFTER_THE_SCRIPT), 0)
    return f"Noto Sans {' '.join(words[:length]).title()}" if length else None
