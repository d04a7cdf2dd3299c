// The booklet being edited, and the text that a new one starts with.

import { Document } from "../files/document.js";

/** @type {Record<string, string>} */
const STARTERS = {
  rules: `# Rules

Say in a sentence what the players are trying to do.

## Setting up

1. Lay out the board.
2. Give each player their pieces.

## A turn

- **Move** any of your pieces.
- **Attack** a piece that is next to one of yours.

## Winning

The first player to have 5 {star} wins.
`,
  aid: `# Player aid

**A turn:** move, and then attack.

| Roll | Result |
| --- | --- |
| 1 to 3 | Nothing happens |
| 4 or 5 | The defender retreats |
| 6 | The defender is removed |
`,
};

/** @type {Document<{kind: string, text: string}>} */
export const doc = new Document({
  kind: "booklet",
  blank: { kind: "booklet", text: "" },
  endings: [".md", ".markdown"],
  stemFor: () => doc.about.starter ?? "rules",
});

export const startBooklet = (starter = "rules") =>
  doc.start({ kind: "booklet", text: STARTERS[starter] }, { about: { starter } });
