"""Which of a table's columns each name in a template stands for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.formats.deck.auto_tables import AutoTable, idle_columns, template_name
from printkit.model.cards import CHOOSING_ROLES, Role
from printkit.model.names import column_name, listing, nearest, quoted, slip_for
from printkit.model.problems import Answer, Log, Mention, Phrase, Problem, Words, answer
from printkit.tables.column_choices import ROLES, Choices
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.heading_words import hinted_role, is_of_remarks
from printkit.tables.languages import unprinted_translations
from printkit.tables.roles import ColumnProfile, guess_roles
from printkit.tables.table import Table

_FOR_PLAY = ("text", "stat", "cost", "image")
_BASIC = ("name", "count", "back", "deck", "text", "cost", "strength", "image")
_BASIC_PICTURE = 51 / 30  # the shape of its box


@dataclass
class Binder:
    table: Table
    choices: Choices
    auto: AutoTable | None = None  # where the auto template has settled the roles

    @cached_property
    def _free(self) -> Table:
        """The columns that the user has said nothing of."""
        taken = {*self.choices.hidden, *(key for _, key in self.choices.given)}
        return self.table.renamed({}, without=taken) if taken else self.table

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        if self.auto:
            return self.auto.roles
        return guess_roles(self._free.renamed({}, without=self.choices.aside))

    def chooser(self, role: Role, printed: Collection[str]) -> str | None:
        """The column of counts, backs or templates. One that a template prints chooses nothing."""
        if self.auto:
            return self.auto.column(role)
        if role in self.choices.sources:
            return self.choices.sources[role]
        if role != "count":
            return role if role in self._free.columns and role not in printed else None
        usual = self._free.sources(["count", *printed], CARD_SYNONYMS).get("count")
        if usual and self.roles.get(usual, "count") == "count":
            return usual
        return self._guessed("count", printed)

    def sources(self, wanted: Collection[str], is_basic: bool = False) -> dict[str, str]:
        """The column for each name that has one, and for the title whether it is wanted or not."""
        found = self._free.sources(["name", *wanted], CARD_SYNONYMS)
        is_usual = "name" in found
        power = found.get("strength", "strength")
        if is_basic and power != "strength" and ColumnProfile.of(self.table, power).prose:
            del found["strength"]
            is_usual = False
        shown = [key for key in self.table.columns if key not in self.choices.hidden]
        others = {"name 2": "name"} | {template_name(key): key for key in shown}
        others = {column_name(self.table.heading(key)): key for key in shown} | others
        found = {name: others[name] for name in wanted if others.get(name) in shown} | found
        # The auto template calls each column by its own name, even one that is a role's too.
        kept = set(self.auto.roles) - {"name"} if self.auto else set()
        found |= {
            n: key for n, key in self.choices.sources.items() if n in wanted and n not in kept
        }
        if self.auto:
            found.pop("name", None)
        if title := self.auto.column("name") if self.auto else self.choices.sources.get("name"):
            found["name"] = title
        # A table with one of the usual title headings keeps to the other usual headings too.
        lacking = [name for name in ("name", *wanted) if name in ROLES and name not in found]
        for name in lacking if self.auto or not is_usual else ():
            taken = () if name == "name" or self.auto else set(found.values())
            key = self._guessed(ROLES[name], taken) if name not in CHOOSING_ROLES else None
            if key and (name in wanted or hinted_role(self.table.heading(key)) == "name"):
                found[name] = key
        return found

    def _guessed(self, role: Role, taken: Collection[str]) -> str | None:
        return next((k for k, each in self.roles.items() if each == role and k not in taken), None)

    def has_guessed(self, names: Mapping[str, str]) -> bool:
        """Whether any column has been given a name that is neither usual for it nor chosen."""
        return any(
            key not in (name, *CARD_SYNONYMS.get(name, ()), self.choices.sources.get(name))
            and name != template_name(key)
            for key, name in names.items()
        )

    def ask_about_lost(
        self, used: Collection[str], lacking: Collection[str], log: Log
    ) -> list[str]:
        """Asks about the columns for play that a built-in template has no place for. Gives them.

        A user's own template may leave one out on purpose, but a built-in was not made for them.
        """
        table = self.table
        idle = set(idle_columns(table, self.roles, self.choices))
        idle.update(unprinted_translations(table, self.choices))
        lost = [
            key
            for key, role in self.roles.items()
            if role in _FOR_PLAY and key not in used and key not in idle
            if not is_of_remarks(table.heading(key))
        ]
        if not lost:
            return []
        headings = [table.heading(key) for key in lost]
        answers = [answer("a layout with every column", "template", "auto")]
        for key, heading in zip(lost, headings, strict=True):
            role = self.roles[key]
            if name := role if role in lacking else slip_for(key, lacking):
                answers.append(answer(f"print it as the {name}", "column", f"{name}={heading}"))
        hiding = tuple(Mention("hide", each) for each in headings)
        answers.append(Answer("print the cards without", hiding))
        fault = f"The template has no place for {listing(map(quoted, headings))}."
        log.ask("unused-column", fault, answers, table.columns[lost[0]])
        return lost

    def report_unused(
        self, used: Collection[str], lacking: Collection[str], is_bare: bool, own: str, log: Log
    ) -> None:
        """`lacking` are the names that a template would print, had they a column.

        `own` says which templates the cards have in place of the deck's, if they all have one.
        """
        table = self.table
        plain = []
        for key in table.filled():
            if key in used or key in self.choices.hidden:
                continue
            if not own and (hint := self._hint(key, lacking, is_bare)):
                fault = f"The column {quoted(table.heading(key))} is not printed."
                log.add(unprinted(table, [key], fault, hint))
            else:
                plain.append(key)
        if not plain:
            return
        names = listing(quoted(table.heading(key)) for key in plain)
        fault = f"The columns {names} are" if len(plain) > 1 else f"The column {names} is"
        advice = (
            "For a layout with every column, write template: auto. Or place it in your template,"
            " or list it under hide."
        )
        remedy: Words = (Phrase("place-column", advice),)
        if own:
            advice = "Place it in that, or write auto there for every column."
            remedy = f"These cards use {own}. ", Phrase("place-column", advice)
        elif is_bare:
            remedy = ("For a layout with every column, use ", Mention("template", "auto"), ".")
        log.add(unprinted(table, plain, f"{fault} not printed.", remedy))

    def _hint(self, key: str, lacking: Collection[str], is_bare: bool) -> Words:
        """Only what the values bear out is offered: a cost is no count, and a stage no image."""
        column = ColumnProfile.of(self.table, key)
        if column.hint in lacking and column.hint == self.roles.get(key):
            if is_bare:
                return (
                    "To print it, use ",
                    Mention("column", f"{column.hint}={column.heading}"),
                    ".",
                )
            advice = f"To print it, write columns: {{{column.hint}: {column.heading}}},"
            advice += " or for every column template: auto."
            return (Phrase("place-column", advice),)
        unsuited = {"count": not column.wholes, "image": not column.pictures}
        suited = [name for name in lacking if not unsuited.get(name)]
        meant = None if column.hint else nearest(key, suited, cutoff=0.75)
        return f"Did you mean {quoted(meant)}?" if meant else ""


def unprinted(table: Table, keys: Sequence[str], fault: str, remedy: Words) -> Problem:
    """The warning that no box shows these columns."""
    place, headings = table.columns[keys[0]], tuple(map(table.name_for, keys))
    return Problem("unused-column", "warning", fault, remedy, place, columns=headings)


def basic_suits(auto: AutoTable) -> bool:
    """Whether the basic template would print every column as what it is, and pictures large."""
    if auto.is_blank and not auto.left_out:
        return True
    if auto.has_built_in_art or auto.is_names_and_pictures:
        return False
    choices = auto.choices
    binder = Binder(auto.table, choices)
    sources = auto.table.sources(_BASIC, CARD_SYNONYMS) | choices.sources
    sources = {name: key for name, key in sources.items() if name in _BASIC}
    if binder.chooser("count", ()) != auto.column("count") and auto.column("count"):
        return False
    covered = {*sources.values(), auto.column("count"), auto.column("template")}
    if "name" not in sources or not covered.isdisjoint(choices.aside):
        return False
    if not {*auto.roles, *auto.left_out} <= {*covered, *choices.aside}:
        return False
    role_of = {name: auto.roles[key] for name, key in sources.items() if key in auto.roles}
    if role_of.get("count", "count") != "count" or role_of.get("back", "back") != "back":
        return False
    if "text" in (role_of.get("name"), role_of.get("strength"), role_of.get("cost")):
        return False
    if sources.get("image") in choices.hidden or not any(
        auto.table.texts(sources.get("image", ""))
    ):
        return True
    art = auto.pictures.get(sources["image"])
    if not art or not art.found:
        return False
    return all(0.75 <= shape / _BASIC_PICTURE <= 1 / 0.75 for shape in art.shapes())
