// Building elements. Text only ever goes in as text, so nothing that a user typed becomes HTML.

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

import { made } from "./ui/view.js";

export function fill(element, ...children) {
  const real = (child) => (child.props ? made(child) : child);
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0).map(real));
  return element;
}

// Redraws a panel without taking the keyboard's focus from the control that has it.
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  [...element.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused)?.focus();
}

export const h = (tag, attributes, ...children) =>
  dress(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes) =>
  h(
    "button",
    { type: "button", onclick, "data-key": attributes?.["aria-label"] ?? label, ...attributes },
    label,
  );

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

export const section = (title, ...children) => h("section", {}, h("h2", {}, title), children);

export const hint = (text) => h("p", { class: "hint" }, text);

export const row = (...children) => h("div", { class: "row" }, children);

export function tick(label, checked, change, key = label) {
  const onchange = (event) => change(event.target.checked);
  const box = h("input", { type: "checkbox", checked: !!checked, onchange, "data-key": key });
  return h("label", { class: "tick" }, box, label);
}

// Each option is a value, or a value and its label.
export function choice(options, chosen, change, attributes) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  const onchange = (event) => change(event.target.value);
  return h(
    "select",
    { onchange, ...attributes },
    options.map((o) => option([o, o].flat().slice(0, 2))),
  );
}

export const counted = (n, thing, things = `${thing}s`) => `${n} ${n === 1 ? thing : things}`;

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const isTyping = (event) =>
  event.target.matches("input:not([type=checkbox]), select, dialog *");

const GLYPHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  left: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  right: "M20 4v5h-5m4.5 0A8 8 0 1 0 19.5 15",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
};

export function iconButton(glyph, label, onclick, attributes) {
  const picture = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: GLYPHS[glyph] }));
  return button(picture, onclick, {
    class: "icon",
    "aria-label": label,
    title: label,
    ...attributes,
  });
}

import { filesOf } from "./project.js";
export function fileOptions(kinds, chosen) {
  const group = (label, builtIn) => {
    const files = filesOf(...kinds).filter((file) => file.built_in === builtIn);
    const options = files.map(({ name }) =>
      h("option", { value: name, selected: name === chosen }, name),
    );
    return files.length > 0 && h("optgroup", { label }, options);
  };
  return [group("Your files", false), group("Built in", true)];
}
