// The card on its table: Python's picture, under the boxes' frames, the safe zone and the guides.

import { takingDrops } from "../files/uploads.js";
import { openUploads } from "../files/dropping.js";
import { button, choice, iconButton, tick } from "../ui/controls.js";
import { h, svg } from "../ui/view.js";
import { takeFiles } from "./actions.js";
import { show } from "./asking.js";
import { boxes, design, inherited, levelAt, preview, selected } from "./design.js";
import { around, asOwn, frameOf, hasPoints, pointsOf } from "./frames.js";
import { press, reshaping, resizing, turning } from "./gestures.js";

/** @import { Frame, Keys, Pair, Side } from "./types.js" */

/** @type {Record<string, Pair>} */
const HANDLES = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
};

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/** @param {Frame} frame */
function placed({ x, y, width, height, turn }) {
  const [across, down] = preview().size;
  const [left, top] = [percent(x / across), percent(y / down)];
  return {
    left,
    top,
    width: percent(width / across),
    height: percent(height / down),
    rotate: `${turn}deg`,
  };
}

/**
 * @param {string} name
 * @param {Pair} at As shares of the frame.
 * @param {(event: PointerEvent) => void} onpointerdown
 */
const grip = (name, [x, y], onpointerdown) =>
  h("i", {
    class: `template-grip ${name}`,
    style: { left: percent(x), top: percent(y) },
    onpointerdown,
  });

/** @param {Keys} box */
function grips(box) {
  if (!hasPoints(box))
    return [
      grip("turn", [0.5, 0], turning),
      Object.entries(HANDLES).map(([name, sides]) =>
        grip(name, [(sides[0] + 1) / 2, (sides[1] + 1) / 2], resizing(sides)),
      ),
    ];
  const points = pointsOf(box);
  const { x, y, width, height } = around(points);
  return points.map((point, index) =>
    grip(
      "point",
      [(point[0] - x) / (width || 1), (point[1] - y) / (height || 1)],
      reshaping(index),
    ),
  );
}

/**
 * @param {Keys} box
 * @param {number} index
 */
function frame(box, index) {
  const isSelected = selected().includes(index);
  const level = levelAt([design.now.side, index]);
  if (preview().hidden.includes(index) && !isSelected && !level) return null;
  const props = {
    class: `template-frame ${isSelected ? "selected" : ""} ${level}`,
    style: placed(frameOf(box)),
  };
  return h("div", props, isSelected && selected().length === 1 && grips(box));
}

function lines() {
  const { size, cut, safe } = preview();
  const { guides, showsZone } = design.now;
  const drawn = [
    ...guides.x.map((x) => `M${x} -4V${size[1] + 4}`),
    ...guides.y.map((y) => `M-4 ${y}H${size[0] + 4}`),
  ];
  const zone = safe
    .filter((ring) => ring.length > 0)
    .map((ring) => `M${ring.join(" ")}z`)
    .join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${size.join(" ")}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    showsZone && [
      svg("path", { class: "under", d: zone }),
      svg("path", { class: "safe", d: zone }),
    ],
    svg("polygon", { class: "cut", points: cut.join(" ") }),
    drawn.map((d) => svg("path", { class: "guide", d })),
  );
}

function card() {
  const {
    art,
    art_box: box,
    names,
    card_size: [width, height],
  } = preview();
  const looked = inherited()[design.now.inherited];
  const style = {
    aspectRatio: `${width} / ${height}`,
    width: `min(100cqw, ${(100 * width) / height}cqh)`,
  };
  // The picture is only as large as the cut, which a round or hexagonal one keeps within the card.
  const cut = {
    left: percent(box.x / width),
    top: percent(box.y / height),
    width: percent(box.width / width),
    height: percent(box.height / height),
  };
  const label = "The card. The arrow keys move the selected box.";
  return h(
    "div",
    { class: "template-card", style, tabindex: 0, role: "group", "aria-label": label },
    h("img", { src: art, alt: names[preview().card], draggable: "false", style: cut }),
    lines(),
    looked &&
      h("div", { class: "template-frame inherited", style: placed(frameOf(asOwn(looked))) }),
    boxes().map(frame),
  );
}

/** @param {number} step */
export function page(step) {
  const count = preview().names.length;
  show({ card: (design.now.card + step + count) % count });
}

/** @param {DragEvent} event */
function ondrop(event) {
  const { left, top, width, height } = /** @type {Element} */ (
    document.querySelector(".template-card")
  ).getBoundingClientRect();
  const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
  const [across, down] = preview().size;
  const isOnCard = Math.min(x, y) > 0 && Math.max(x, y) < 1;
  return takingDrops((brought) => {
    takeFiles(brought, isOnCard ? [x * across, y * down] : undefined);
    openUploads(brought.filter(({ kind }) => kind !== "picture" && kind !== "font"));
  }).ondrop(event);
}

const MOST_LISTED = 500; // cards round the one that shows

function pager() {
  const { names, use } = preview();
  const { card } = design.now;
  const first = Math.max(0, card - MOST_LISTED / 2);
  const options = names
    .slice(first, first + MOST_LISTED)
    .map((name, n) => [String(first + n), `${first + n + 1}. ${name}`]);
  return (
    use !== "sample" &&
    h(
      "div",
      { class: "template-pager" },
      iconButton("previous", "Previous card", () => page(-1)),
      choice(options, card, (number) => show({ card: Number(number) }), { "aria-label": "Card" }),
      iconButton("next", "Next card", () => page(1)),
    )
  );
}

export function canvas() {
  const { side, snaps, showsZone } = design.now;
  /** @type {(label: string, each: Side) => import("../ui/view.js").View} */
  const sideButton = (label, each) =>
    button(label, () => show({ side: each }), { "aria-pressed": String(side === each) });
  return h(
    "div",
    { class: "template-canvas" },
    h(
      "div",
      { class: "template-tools" },
      preview().use !== "back" &&
        h(
          "div",
          { class: "template-switch" },
          sideButton("Front", "boxes"),
          sideButton("Back", "back"),
        ),
      pager(),
      tick("Snap", snaps, (on) => design.set({ snaps: on })),
      tick("Safe zone", showsZone, (on) => design.set({ showsZone: on })),
    ),
    h(
      "div",
      { class: "template-table", onpointerdown: press, ondrop, "data-takes-files": true },
      card(),
    ),
  );
}
