// The cards as they will print, each with its problems, under the deck's verdict.

import { keptView } from "../files/answers.js";
import { fileNamed, isYaml, ownFiles } from "../workspace.js";
import { go } from "../tabs.js";
import { button, choice, counted, field, hint, listed } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { isQuestion } from "../ui/questions.js";
import { markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { followHeadings, forgetChoices, setTemplate } from "./columns.js";
import { doc, followed, home, setKeys } from "./deck.js";
import { setColumn } from "./edits.js";
import { takingPictures } from "./pictures.js";
import { artOf, lookAt, problemsOf, seen } from "./reading.js";
import { Scroller } from "./scrolling.js";
import { activeCard, moves, selectCard, span } from "./sheet.js";
import { focusTable } from "./typing.js";

/** @import { Card, CardProblem, Lost } from "./types.js" */

const [GAP, CAPTION, NARROWEST, TALLEST] = [16, 26, 190, 330]; // pixels

const scroller = new Scroller("cards preview", () => followView());

/** How many cards go across, how large each is, and which are in view. */
function layout() {
  const { size, cards = [] } = seen.now.reading ?? {};
  const shape = size ? size[1] / size[0] : 1.4;
  const room = Math.max(scroller.width - GAP, NARROWEST);
  const across = Math.max(1, Math.floor(room / (Math.min(NARROWEST, TALLEST / shape) + GAP)));
  const width = Math.min(room / across - GAP, TALLEST / shape + GAP);
  const pitch = Math.round(width * shape) + CAPTION + GAP;
  const rows = Math.ceil(cards.length / across);
  const { first, last } = scroller.rows(pitch, rows, 0);
  const inView = span(first * across, Math.min((last + 1) * across, cards.length) - 1);
  return { across, width, pitch, rows, first, inView };
}

/** Has the cards in view drawn, with the one being edited first. */
export function followView() {
  const { inView } = layout();
  const own = activeCard();
  lookAt([...inView.filter((n) => n === own), ...inView.filter((n) => n !== own)]);
}

/** Scrolls to the card of the active row. */
export function revealCard() {
  const { across, pitch } = layout();
  const top = Math.floor(activeCard() / across) * pitch;
  if (top >= 0) scroller.reveal(top, top + pitch + GAP);
}
moves.addEventListener("moved", revealCard);

/**
 * A problem as it is told on its card, where it mustn't hide the text that runs over.
 * @param {CardProblem} problem
 */
function onCard(problem) {
  const message = problem.code === "text-overflow" ? "The text doesn't fit." : problem.message;
  return { ...problem, message, file: null };
}

/**
 * @param {Card} card
 * @param {number} index
 * @param {boolean} isPicked
 */
function cardView(card, index, isPicked) {
  const { art, standIns } = seen.now;
  const picture = (artOf(card) ?? art[standIns[index] ?? ""])?.picture;
  const problems = problemsOf(index);
  const pick = () => {
    selectCard(index);
    // On a tablet, that would bring up the keyboard.
    if (!matchMedia("(pointer: coarse)").matches) focusTable();
  };
  const face = picture ? h("img", { src: picture, alt: card.name, draggable: "false" }) : h("i");
  const copies = card.count ? `× ${card.count}` : "Not printed";
  return h(
    "figure",
    {
      key: index,
      class: [markOf(problems), isPicked && "cards-picked", !card.count && "cards-unused"]
        .filter(Boolean)
        .join(" "),
      ...takingPictures(() => selectCard(index)),
    },
    button(face, pick, { "aria-label": `Select ${card.name}`, "aria-pressed": String(isPicked) }),
    h("figcaption", {}, h("span", {}, card.name), h("b", {}, copies)),
    problems.length > 0 && problemList(problems.map(onCard)),
  );
}

function cardsView() {
  const { reading } = seen.now;
  const { across, width, pitch, rows, first, inView } = layout();
  const picked = activeCard();
  const style = {
    gridTemplateColumns: `repeat(${across}, ${width}px)`,
    gridAutoRows: `${pitch - GAP}px`,
    paddingTop: `${GAP + first * pitch}px`,
    height: `${GAP + rows * pitch}px`,
  };
  const none = reading?.size ? "No cards yet." : "The cards show again once that is mended.";
  return h(
    "div",
    {
      class: `cards-shown ${reading?.is_last_good ? "cards-old" : ""}`,
      role: "region",
      "aria-label": "The cards",
      ...scroller.props,
    },
    reading?.cards.length === 0 && questions().length === 0 && hint(none),
    reading &&
      h(
        "div",
        { style },
        inView.map((n) => cardView(reading.cards[n], n, n === picked)),
      ),
  );
}

function isTemplateGone() {
  const template = String(doc.data.template);
  return isYaml(template) && !ownFiles("template").includes(fileNamed(template, home()));
}

/**
 * A button that mends the problem, for those that are a matter of the deck's own keys.
 * @param {CardProblem} problem
 */
function mender({ code, level, file, columns = [] }) {
  /** @type {(label: string, mend: () => unknown) => import("../ui/view.js").View} */
  const offer = (label, mend) => button(label, mend, { class: "mend" });
  if (code === "unused-column")
    return [
      (doc.data.template ?? "basic") === "basic" &&
        offer("Use the automatic template", () => setKeys({ template: "auto" })),
      columns.map((column) =>
        offer(`Give "${column}" a box`, () => go("Template", { deck: ":cards", column })),
      ),
    ];
  // One in another file is the template's, which no choice of columns mends.
  if (code === "missing-column" && level === "error" && !file)
    return offer("Let printkit choose the columns again", forgetChoices);
  if (code === "missing-column" && !followed())
    return columns.map((column) => offer(`Add "${column}", empty`, () => setColumn(column, [])));
  if (code === "missing-file" && isTemplateGone())
    return offer("Use the automatic template", () => setTemplate("auto"));
  if (code === "markup") return offer("Use rich text", () => setKeys({ markup: "rich" }));
  if (code === "stretched")
    return offer("Use the template's size", () => setKeys({ size: "template" }));
  return null;
}

/** What was found in drawing the cards in view, which is known long before a large deck's check. */
function problemsInView() {
  const cards = seen.now.reading?.cards ?? [];
  const printed = seen.now.inView.filter((n) => cards[n]?.count);
  return printed.flatMap((card) =>
    (artOf(cards[card])?.problems ?? []).map((each) => ({ ...each, card })),
  );
}

function verdictView() {
  const { reading, early, checked, isChecking } = seen.now;
  const soon = [...early.problems, ...problemsInView()];
  const isBad = markOf(soon) === "error";
  // Until the check is done, the last one's word stands, so that nothing flickers with each key.
  const problems = checked && !(isChecking && isBad) ? checked.problems : soon;
  // A renamed heading is told of above the cards, with its own button.
  const isRenamed = reading?.lost.some(({ likely }) => likely);
  const others = problems.filter(
    (each) => !isQuestion(each) && !(isRenamed && each.code === "missing-column"),
  );
  const isReady = markOf(problems) !== "error";
  const isKnown = Boolean(checked) || isBad;
  const copies = reading?.cards.reduce((sum, card) => sum + card.count, 0) ?? 0;
  const size = reading?.size?.map((mm) => Number(mm.toFixed(1))).join(" × ");
  /** @param {CardProblem} problem */
  const action = ({ card }) => typeof card === "number" && (() => selectCard(card));
  return h(
    "section",
    { class: "cards-verdict", "aria-busy": String(isChecking) },
    h(
      "p",
      { class: `verdict ${isKnown ? (isReady ? "good" : "bad") : ""}`, role: "status" },
      h("strong", {}, isKnown ? (isReady ? "Ready" : "Not ready") : "Checking…"),
      size && h("small", {}, `${counted(copies, reading?.noun ?? "card")}, ${size} mm`),
    ),
    others.length > 0 && problemList(others, { action, extra: mender }),
    keptView(reading?.answers ?? []),
  );
}

/** Drawing the cards may raise a question too, and only the check knows of that. */
function questions() {
  const { early, checked, isChecking } = seen.now;
  return (checked && !isChecking ? checked : early).problems.filter(isQuestion);
}

/** Says that the cards are old ones, and offers to follow the headings that have been renamed. */
function brokenView() {
  const { is_last_good, lost = [] } = seen.now.reading ?? {};
  const guessed = lost.filter(({ likely }) => likely);
  const uses = listed(guessed.map(({ heading, likely }) => `"${likely}" for "${heading}"`));
  const follow = () => followHeadings(guessed.map(({ heading, likely }) => [heading, likely]));
  const gone = lost.map(({ heading }) => `"${heading}"`).join(" or ");
  /** @param {Lost} column */
  const chooser = ({ heading, choices }) =>
    field(
      `"${heading}" is now called`,
      choice([["", "Choose…"], ...choices], "", (now) => followHeadings([[heading, now]])),
    );
  const cause = lost.length > 0 ? `has no heading ${gone}` : "can't be read as it is now";
  return (
    (is_last_good || lost.length > 0) &&
    h(
      "div",
      { class: "cards-broken", role: "status" },
      h(
        "p",
        {},
        is_last_good && h("strong", {}, "These are the last good cards. "),
        `${followed()} ${cause}.`,
      ),
      guessed.length > 0 && button(`Use ${uses}`, follow, { class: "primary" }),
      lost.filter(({ likely }) => !likely).map(chooser),
    )
  );
}

export const previewView = () =>
  h(
    "div",
    { class: "cards-preview" },
    brokenView(),
    questions().length > 0 && problemList(questions()),
    cardsView(),
    verdictView(),
  );
