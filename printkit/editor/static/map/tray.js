// The set's tiles, and how many of each are left.

import { h, refill } from "../dom.js";

export function drawTray(editor) {
  const { set, pieces, hand, stage } = editor;
  const entry = (kind) => {
    const left = kind.count - pieces.filter((piece) => piece.kind === kind).length;
    const lift = () => {
      editor.use("Tiles");
      hand.lift({ kind, at: null, turn: 0, water: kind === set.water });
    };
    const onpointerdown = (event) => {
      if (event.button) return;
      lift();
      hand.drag(event, true);
    };
    // A click with no pointer is Enter or Space.
    const onclick = (event) => {
      if (event.detail || event.pointerType) return;
      lift();
      stage.svg.focus();
      hand.moveTo(stage.cursor);
    };
    const own = {
      type: "button",
      class: left < 1 && "used",
      "aria-label": kind.name,
      title: kind.name,
      "data-key": kind.art,
    };
    const count = kind.count !== 1 && h("i", {}, Math.max(left, 0));
    const picture = h("img", { src: kind.art, alt: "", draggable: "false", loading: "lazy" });
    return h(
      "button",
      { ...own, onpointerdown, onclick },
      picture,
      h("span", {}, kind.name),
      count,
    );
  };
  const groups = Map.groupBy(
    [set.water, ...set.tiles].filter((kind) => kind.count),
    (kind) => kind.expansion,
  );
  const group = ([title, kinds]) => [
    h("h2", {}, title || "Tiles"),
    h("div", { class: "kinds" }, kinds.map(entry)),
  ];
  refill(editor.tray, [...groups].map(group));
}
