// The Cards tab: a deck as it will print, following its files.

import { go } from "../tabs.js";
import { get, newest } from "../api.js";
import { problemList } from "../dialogs.js";
import { button, counted, fill, h, hint, iconButton, refill, section, tick } from "../dom.js";
import { fileOptions } from "../dom.js";
import { filesOf, project } from "../project.js";

function oldTab(print) {
  const decks = filesOf("cards");
  const first = decks.find(({ name, built_in }) => !built_in && /\.ya?ml$/i.test(name)) ?? decks[0];
  const asked = { name: first.name, page: 0, backs: false };
  const bar = h("div", { class: "bar" });
  const table = h("div", { class: "cards", tabindex: 0, "aria-label": "The cards" });
  const panel = h("aside", { class: "panel" });
  const element = h("div", { class: "tab" }, bar, h("div", { class: "work" }, table, panel));
  let wanted = null;

  const refresh = newest(() => get("cards", asked), draw);

  function choose(changes) {
    Object.assign(asked, changes);
    table.classList.add("waiting");
    refresh();
  }

  function card(deck, { name, count, art }, n) {
    const number = deck.page * deck.per_page + n;
    const problems = deck.problems.filter((problem) => problem.card === number);
    const picture = h("img", {
      src: art,
      alt: name,
      style: { aspectRatio: deck.size.join(" / ") },
    });
    const own = {
      class: `${problems.map(({ level }) => level).join(" ")} ${number === wanted ? "picked" : ""}`,
    };
    const caption = h("figcaption", {}, h("span", {}, name), h("b", {}, `× ${count}`));
    return h(
      "figure",
      own,
      picture,
      caption,
      problemList(problems.map((each) => ({ ...each, file: null }))),
    );
  }

  function drawBar({ page = 0, pages = 1 }) {
    const onchange = ({ target }) => choose({ name: target.value, page: 0 });
    refill(
      bar,
      h(
        "select",
        { onchange, "aria-label": "Deck", "data-key": "deck" },
        fileOptions(["cards"], asked.name),
      ),
      tick("Show the backs", asked.backs, (backs) => choose({ backs })),
      pages > 1 && [
        iconButton("previous", "Earlier cards", () => choose({ page: page - 1 }), {
          disabled: !page,
        }),
        `${page + 1} of ${pages}`,
        iconButton("next", "Later cards", () => choose({ page: page + 1 }), {
          disabled: page + 1 === pages,
        }),
      ],
      h("span", { class: "state" }),
      button("Print", () => print(asked.name)),
    );
  }

  function draw(deck) {
    const ready = !deck.problems.some(({ level }) => level === "error");
    const find = ({ card: number }) =>
      number != null && (() => choose({ page: Math.floor((wanted = number) / deck.per_page) }));
    const facts =
      deck.ok && h("small", {}, `${counted(deck.copies, "card")}, ${deck.size.join(" × ")} mm`);
    const verdict = h(
      "p",
      { class: `verdict ${ready ? "good" : "bad"}`, role: "status" },
      h("strong", {}, ready ? "Ready" : "Not ready"),
      facts,
    );
    drawBar(deck);
    table.classList.remove("waiting");
    fill(
      table,
      deck.cards?.map((each, n) => card(deck, each, n)) ??
        hint("The cards show again once the file is mended."),
    );
    refill(
      panel,
      h("section", {}, verdict, problemList(deck.problems, find)),
      section(
        "Editing",
        hint(
          "Change the deck in any spreadsheet program or text editor. This page follows each time you save.",
        ),
        hint("To start a deck, save a spreadsheet with the columns name and text in this folder."),
      ),
    );
    table.querySelector(".picked")?.scrollIntoView({ block: "nearest" });
    wanted = null;
  }

  project.addEventListener("change", () => element.hidden || refresh());
  drawBar({});
  return { element, shown: () => choose({}) };
}

const own = oldTab((open) => go("Print", { open }));
own.element.className = "unported";
export const cardsTab = { view: () => own.element, shown: () => own.shown?.(), key: (event) => own.key?.(event) };
