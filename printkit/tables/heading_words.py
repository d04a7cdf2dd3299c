"""What a column's heading says of its role, in the languages and tools that people use.

Words are written here without their accents, as `words_of` gives them.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from printkit.model.cards import Role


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
        " מחיר עלות تكلفة التكلفة سعر السعر"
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
        " סוג نوع النوع"
    ),
    "image": _words(
        "image images img picture pic art artwork illustration icon icons photo portrait sprite"
        " graphic artfile imagefile imagepath"
        " imageurl filename icone dessin visuel bild grafik imagen ilustracion"
        " icono foto arte imagem immagine תמונה صورة الصورة"
    ),
    "text": _words(
        "text body description desc descr effect effects rules rule ability abilities content"
        " question answer prompt instructions texte effet effets regle regles capacite contenu"
        " reponse beschreibung effekt wirkung regel regeln regeltext kartentext fahigkeit inhalt"
        " frage antwort texto descripcion efecto efectos regla reglas habilidad contenido pregunta"
        " respuesta descricao efeito testo effetto descrizione tekst"
        " טקסט תיאור نص النص وصف الوصف"
    ),
    "name": _words(
        "name title cardname cardtitle nom titre intitule titel kartenname bezeichnung nombre"
        " titulo nome titolo naam navn namn nazwa название имя שם اسم الاسم"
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
    "count cnt qty quantity quant copies copy duplication duplicates dupes"
    " multiplicity occurrences numcopies cardcount numcards quantite qte qt exemplaires exemplaire"
    " anzahl anz stuck stueck stuckzahl kopien exemplare kartenanzahl cantidad cant copias"
    " ejemplares unidades quantidade qtd qtde quantita aantal antal"
    " iterations repetitions instances qnt qnty ilosc количество 数量 枚数"
    " כמות עותקים كمية الكمية نسخ النسخ"
)
# These count gold, damage or odds as often as they count cards.
_VAGUE_COUNT = _words("amount amounts amt menge frequency freq repeat repeats times x prints")
_QUANTITY = _words("qty quantity quantite anzahl cantidad")
# Each of these is as often a card's own number as a number of cards.
_NUMBER = _words("# n no nr nb nbr num number nombre numero nummer")
_ITEMS = _words("item items component components")  # what other programs call cards
_COPIES = _words("copies exemplaires exemplare kopien copias ejemplares")
_NOTES = _words(
    "note notes comment comments remark remarks remarque remarques commentaire commentaires notiz"
    " notizen kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen nota notas"
    " comentario comentarios"
)
_REMARKS = _NOTES | _words(
    "todo todos fixme feedback playtest playtesting changelog internal artstatus artbrief"
    " artdirection artidea artideas"
)
_WORKINGS = _words(
    "old older previous original backup bak archive archived obsolete deprecated legacy copy"
    " duplicate scrapped scrap scraps scratch removed deleted cut unused rejected retired"
    " discarded graveyard draft drafts wip idea ideas brainstorm brainstorming backlog test temp"
    " tmp template readme about log changes history versions revisions overview instructions rules"
    " rulebook faq glossary keywords legend key reference balance playtests playtesters"
    " alt kopie entwurf ideen regeln ancien ancienne copie brouillon idees regles"
    " antiguo viejo copia borrador reglas"
)
_TOTALS = _words(
    "total totals subtotal sum average avg summe gesamt insgesamt durchschnitt somme totaux"
    " moyenne suma promedio totale totaal razem итого всего"
)
# Of the words for a card's back, these mean nothing else. A card may well be called Back or Dos.
_CARD_BACK = _words("cardback backface backside ruckseite rueckseite kartenruckseite verso")
_FLASH_CARD = _words(
    "front back recto verso vorderseite ruckseite term definition word words translation meaning"
    " english french german spanish italian deutsch englisch francais anglais espanol ingles"
)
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
    if is_card_number(heading) and "nombre" not in words:  # in Spanish, that is a name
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


def is_plain_heading(word: str) -> bool:
    """Whether it says no more than title, text or count, so that it is hardly a card's name."""
    return is_count(word) or is_plain(word, "name") or is_plain(word, "text")


def is_count(heading: str) -> bool:
    """As "Qty", "num_copies" and "# of cards" are, and "jewel count" and "card #" are not."""
    words = words_of(heading)
    if words == ("how", "many"):
        return True
    if not set(words) <= _COUNT | _VAGUE_COUNT | _NUMBER | _LINKS | _CARD | _ITEMS:
        return False
    of_many = not {"cards", "cartes", "karten", "cartas", "deck", "print"}.isdisjoint(words[1:])
    return not _COUNT.isdisjoint(words) or (of_many and words[0] in _NUMBER | _VAGUE_COUNT)


def is_card_number(heading: str) -> bool:
    """As "Number", "#" and "Card no." are."""
    words = set(words_of(heading))
    return bool(words & _NUMBER) and words <= _NUMBER | _CARD


def may_be_count(heading: str) -> bool:
    """As "Amount", "No.", "Total" and "Starter copies" may. "Jewel count" counts jewels."""
    words = set(words_of(heading))
    if words & {"max", "maximum", "min", "allowed"}:
        return False
    is_vague = words <= _VAGUE_COUNT | _COUNT | _NUMBER | _LINKS | _CARD | _ITEMS
    return bool(words & (_COPIES | _QUANTITY)) or (is_vague and bool(words - _CARD))


def is_of_copies(heading: str) -> bool:
    """As "Copies" and "Card count" are. A quantity may be of gold as well as of cards."""
    words = set(words_of(heading))
    return is_count(heading) and bool(words & (_COPIES | _CARD | {"count"}))


def is_of_remarks(heading: str) -> bool:
    """As "Designer notes", "To do" and "Art status" are."""
    words = words_of(heading)
    return not _REMARKS.isdisjoint(words) or "".join(words) in _REMARKS


def is_plainly_private(heading: str) -> bool:
    """As "Designer notes" and "To do" are. Plain "Notes" may be all the text that a card has."""
    return not set(words_of(heading)) <= _NOTES | _CARD


def is_of_workings(tab: str) -> bool:
    """As the tabs "Old cards" and "Ideas" are. A deck that is so named costs only a question."""
    return not _WORKINGS.isdisjoint(words_of(tab))


def is_total(cell: str) -> bool:
    """As "Total", "Total cards:" and "Average" are, and "Total Recall" is not."""
    words = set(words_of(cell)) if len(cell) < 30 else set()
    return bool(words & _TOTALS) and words <= _TOTALS | _CARD | _COUNT | _NUMBER | _LINKS | {
        "grand"
    }


def is_card_back(cell: str) -> bool:
    """As "Card back", "Backface" and "Dos de carte" are, and "Back" and "Back off" are not."""
    words = words_of(cell) if len(cell) < 30 else ()
    rest = "".join(word for word in words if word not in _CARD and word not in _LINKS)
    is_of_a_card = not {*_CARD, "deck"}.isdisjoint(words)
    return rest in _CARD_BACK or (is_of_a_card and rest in _WORDS["back"])


def is_of_a_flash_card(headings: Iterable[str]) -> bool:
    """As "Front" with "Back" are, and "English" with "French"."""
    return all(set(words_of(each)) <= _FLASH_CARD for each in headings)


def is_shown_name(heading: str) -> bool:
    """As "displayName" is. Beside that, a plain "name" is what a program knows the card by."""
    words = "".join(words_of(heading))
    return words in ("displayname", "displaytitle", "printname", "printedname", "prettyname")


def is_of_styling(heading: str) -> bool:
    """As "textcolor", "Font size" and "icon_x" are."""
    return bool(_STYLING.fullmatch("".join(words_of(heading))))
