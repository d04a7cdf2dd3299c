// Choosing a look or an icon from pictures of them all.

import { fold } from "../files/names.js";
import { fileField } from "../files/uploads.js";
import { button, capital, hint } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { doc, state } from "./game.js";

/** @import { Slot } from "./fields.js" */

/**
 * @param {string} table
 * @param {"look" | "icon"} key
 * @param {string[]} looks
 * @param {Slot} slot
 */
export function pictureChoice(table, key, looks, { label, text, usual, suggested, set }) {
  const names = key === "icon" ? (state.now.forms?.icons ?? []) : looks;
  const route = key === "icon" ? "icon" : `game/look/${table}`;
  /** @param {string} name */
  const picture = (name) =>
    names.includes(fold(name)) &&
    h("img", {
      class: `game-${key}`,
      src: `/api/${route}/${fold(name)}`,
      alt: "",
      loading: "lazy",
    });
  const standard = usual || suggested;
  const blank = usual
    ? capital(usual)
    : standard
      ? `${capital(standard)}, by its name`
      : "Automatic";

  /** @param {string} name */
  const option = (name) => {
    /** @param {MouseEvent} event */
    const take = ({ target }) => {
      set(name);
      /** @type {Element} */ (target).closest("dialog")?.close();
    };
    const isChosen = fold(text) === name;
    const content = [picture(name || standard), h("span", {}, name ? capital(name) : blank)];
    return button(content, take, { "aria-pressed": String(isChosen), autofocus: isChosen });
  };
  const offer = () =>
    ask(`Choose ${key === "icon" ? "an icon" : "a look"}`, [
      h("div", { class: "game-gallery" }, ["", ...names].map(option)),
      key === "look" && hint("Any look can be given a colour of your own."),
    ]);

  const isBuiltIn = names.includes(fold(text));
  const called = isBuiltIn ? capital(text) : text || blank;
  const props = {
    class: "game-picked",
    "aria-label": `${label}: ${called}`,
    "aria-haspopup": "dialog",
  };
  const current = button([picture(text || standard), h("span", {}, called)], offer, props);
  return [
    h("div", { class: "field" }, h("span", {}, label), current),
    table === "properties" &&
      fileField("Own icon", { sort: "picture", value: isBuiltIn ? "" : text, from: doc.name }, set),
  ];
}
