"""What a column's heading says of its role, in the languages and tools that people use.

Words are written here without their accents, as `words_of` gives them.
"""

import re
import unicodedata
from functools import lru_cache

from printkit.model.columns import Role


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# In a heading of several words, the role that comes first here wins: "effect type" is a type.
_WORDS: dict[Role, frozenset[str]] = {
    "back": _words("back backs backside cardback verso dos ruckseite rueckseite dorso reverso"),
    "template": _words("template layout modele gabarit vorlage plantilla"),
    "flavour": _words(
        "flavour flavor flavourtext flavortext fluff lore quote quotation snark saying story"
        " ambiance citation saveur zitat stimmungstext ambientacion cita sabor historia"
    ),
    "colour": _words("colour color couleur farbe cor colore kleur"),
    "cost": _words(
        "cost costs manacost price mana cmc cout couts prix kosten preis coste costo precio custo"
    ),
    "footer": _words(
        "id uid uuid guid cardid code codigo slug key index idx ref serial set edition expansion"
        " extension erweiterung version artist illustrator illustrateur kunstler"
        " artista ilustrador author auteur autor credit credits copyright source collector"
        " layout font folder language lang langue sprache idioma"
    ),
    "type": _words(
        "type types cardtype subtype subtypes supertype typeline kind category class suit faction"
        " cat tribe race family element school archetype topic theme group deck aspect house clan"
        " categorie classe famille sorte typ kartentyp kartenart kategorie klasse fraktion gruppe"
        " thema tipo categoria clase palo faccion familia elemento tema grupo naipe"
    ),
    "image": _words(
        "image images img picture pic art artwork illustration icon icons photo portrait sprite"
        " graphic artfile imagefile imagepath"
        " imageurl filename icone dessin visuel bild grafik imagen ilustracion"
        " icono foto arte imagem immagine"
    ),
    "text": _words(
        "text body description desc descr effect effects rules rule ability abilities content"
        " question answer prompt instructions texte effet effets regle regles capacite contenu"
        " reponse beschreibung effekt wirkung regel regeln regeltext kartentext fahigkeit inhalt"
        " frage antwort texto descripcion efecto efectos regla reglas habilidad contenido pregunta"
        " respuesta descricao efeito testo effetto descrizione tekst"
    ),
    "name": _words(
        "name title cardname cardtitle nom titre intitule titel kartenname bezeichnung nombre"
        " titulo nome titolo naam navn namn nazwa название имя"
    ),
    "stat": _words(
        "strength power attack atk defence defense def health hp life toughness speed level rank"
        " tier value score vp damage range armor armour rarity tags keywords traits notes"
        " force attaque vie niveau valeur rarete starke angriff verteidigung leben stufe wert"
        " punkte fuerza ataque defensa vida nivel valor puntos rareza"
    ),
}
_CARD = _words("card cards carte cartes karte karten carta cartas")
_COUNT = _words(
    "count cnt qty quantity quant copies copy amount duplication duplicates dupes frequency freq"
    " multiplicity occurrences numcopies cardcount numcards quantite qte qt exemplaires exemplaire"
    " anzahl anz menge stuck stueck stuckzahl kopien exemplare kartenanzahl cantidad cant copias"
    " ejemplares unidades quantidade qtd qtde quantita aantal antal"
    " iterations repeats repetitions instances qnt qnty ilosc количество 数量 枚数"
)
# Each of these is as often a card's own number as a number of cards.
_NUMBER = _words("# n no nr nb nbr num number nombre numero nummer")
_ITEMS = _words("item items component components")  # what other programs call cards
_COPIES = _words("copies exemplaires exemplare kopien copias ejemplares")
_REMARKS = _words(
    "note notes comment comments remark remarks todo feedback playtest playtesting changelog"
    " remarque remarques commentaire commentaires notiz notizen kommentar kommentare anmerkung"
    " anmerkungen bemerkung bemerkungen nota notas comentario comentarios"
)
_LANGUAGES = _words("en fr de es it pt nl pl ru ja jp zh cn ko eng english french german spanish")
_STYLING = re.compile(
    "(text|font|title|name|icon|image|img|art|bg|background|border|frame|card)"
    "(colou?r|size|fontsize|pos|position|offset[xy]?|scale|zoom|rotation|align|width|height|[xy])"
)
_LINKS = _words(
    "of in the per to a de d du des im pro en el la por total deck print mazo paquet w talii"
)


@lru_cache(maxsize=4096)
def words_of(heading: str) -> tuple[str, ...]:
    """The words of "rulesText", "@image" or "Coût (or)", in small letters and with no accents."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    letters = unicodedata.normalize("NFKD", parted.casefold().replace("º", ""))
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return tuple(re.findall(r"#|[^\W\d_]+", plain))


def hinted_role(heading: str) -> Role | None:
    """The role that the heading suggests. Whether the values bear it out is another matter."""
    words = set(words_of(heading))
    if is_count(heading):
        return "count"
    if is_number(heading) and "nombre" not in words:  # in Spanish, that is a name
        return "footer"
    if words and words <= _CARD | {"label", "heading", "header"}:
        return "name"
    for role, known in _WORDS.items():
        # "Back text" and "layout notes" choose no back and no template.
        is_chooser = role in ("back", "template")
        if words & known and not (is_chooser and words - known - _CARD - _WORDS["image"]):
            return role
    return None


def is_plain(heading: str, role: Role) -> bool:
    """Whether the heading says that role and no more, as "Card name" does and "Boss name" not."""
    words = set(words_of(heading)) - _CARD - _LINKS
    return bool(words) and words <= _WORDS[role]


def is_count(heading: str) -> bool:
    """As "Qty", "num_copies" and "# of cards" are, and "jewel count" and "card #" are not."""
    words = words_of(heading)
    if words == ("how", "many"):
        return True
    if not set(words) <= _COUNT | _NUMBER | _LINKS | _CARD | _ITEMS:
        return False
    of_many = not {"cards", "cartes", "karten", "cartas", "deck", "print"}.isdisjoint(words[1:])
    return not _COUNT.isdisjoint(words) or (of_many and words[0] in _NUMBER)


def is_number(heading: str) -> bool:
    """As "Number", "#" and "Card no." are."""
    words = set(words_of(heading))
    return bool(words & _NUMBER) and words <= _NUMBER | _CARD


def is_of_copies(heading: str) -> bool:
    """As "Starter copies" is. Other words for a number may be counting anything."""
    words = set(words_of(heading))
    return bool(words & _COPIES) and not words & {"max", "maximum", "min", "allowed"}


def is_of_remarks(heading: str) -> bool:
    """As "Designer notes" and "To do" are."""
    words = words_of(heading)
    return not _REMARKS.isdisjoint(words) or "".join(words) in _REMARKS


def is_shown_name(heading: str) -> bool:
    """As "displayName" is. Beside that, a plain "name" is what a program knows the card by."""
    words = "".join(words_of(heading))
    return words in ("displayname", "displaytitle", "printname", "printedname", "prettyname")


def is_of_styling(heading: str) -> bool:
    """As "textcolor", "Font size" and "icon_x" are."""
    return bool(_STYLING.fullmatch("".join(words_of(heading))))


def is_language(word: str) -> bool:
    return word.casefold() in _LANGUAGES


def language_of(heading: str) -> tuple[str, tuple[str, ...]]:
    """The language that "fr_name" or "Text (DE)" names, if any, and its other words."""
    words = words_of(heading)
    if len(words) > 1 and words[0] in _LANGUAGES:
        return words[0], words[1:]
    if len(words) > 1 and words[-1] in _LANGUAGES:
        return words[-1], words[:-1]
    return "", words
