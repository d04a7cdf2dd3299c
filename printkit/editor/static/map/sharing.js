// Where whole maps come from: a blank, the generator, and share codes.

import { post } from "../api.js";
import { ask, toast, toastProblems } from "../dialogs.js";
import { button, choice, field, h, hint, row, section, tick } from "../dom.js";
import { fileOptions } from "../dom.js";

export const blankMap = (tileset) => ({ kind: "map", tileset });

export async function newMap({ doc }) {
  const sets = h("select", {}, fileOptions(["tiles"], doc.data.tileset));
  if (await ask("New map", field("Tile set", sets), "Start")) doc.start(blankMap(sets.value));
}

// Another map altogether is untitled, so that saving it can't replace the file that was open.
async function take(editor, { document, ...answer }, completes = false) {
  const { doc } = editor;
  toastProblems(answer);
  if (!document) return;
  if (doc.name && !completes) {
    if (!(await doc.mayLeave())) return;
    doc.start(blankMap(document.tileset));
  }
  editor.hand.cancel();
  editor.fitNext = true;
  doc.replace({ ...document, name: doc.data.name });
}

/**
 * The controls of the question before generating. Those of no use to the game are false.
 * @returns {{players: HTMLSelectElement, tiles: HTMLInputElement | false, seed: HTMLInputElement}}
 */
function wishControls({ doc, game, wishes }) {
  const counts = game.players.map(String);
  const seated = String(doc.data.players?.length);
  const usual = counts.includes(seated) ? seated : wishes.players;
  const none = game.needs_players ? [] : [["", "None: only the tiles"]];
  const amount = { type: "number", min: 1, placeholder: "All", value: wishes.tiles };
  return {
    players: choice([...none, ...counts], usual, () => {}),
    tiles: !game.needs_players && h("input", amount),
    seed: h("input", { placeholder: "Any word or number, or none" }),
  };
}

export async function generate(editor) {
  const { doc, game, set, wishes } = editor;
  if (!set.ok) return toastProblems(editor.verdict);
  const { players, tiles, seed } = wishControls(editor);
  const hasExpansions = set.tiles.some((kind) => kind.expansion);
  const expansion =
    hasExpansions &&
    tick("Use the expansions' tiles too", wishes.expansion, (on) => (wishes.expansion = on));
  const ways = ["Generate", ...(editor.pieces.length ? ["Complete this map"] : [])];
  const amounts = row(field("Players", players), tiles && field("Tiles", tiles));
  const way = await ask(
    game.needs_players ? "Generate a fair map" : "Generate a map",
    [amounts, field("Seed", seed), expansion],
    ...ways,
  );
  if (!way) return;
  Object.assign(wishes, { players: players.value, tiles: tiles ? tiles.value : "" });
  const wanted = { ...wishes, expansion: hasExpansions && wishes.expansion, seed: seed.value };
  const document = way === "Generate" ? blankMap(doc.data.tileset) : doc.data;
  editor.element.inert = true;
  const answer = await post("generate", { document, ...wanted });
  editor.element.inert = false;
  await take(editor, answer, way !== "Generate");
  if (answer.ok) toast(`Generated from seed ${answer.seed}`);
}

export const openCode = async (editor, code) => take(editor, await post("code", { code }));

export function sharePanel(editor) {
  const code = editor.pieces.length > 0 && editor.verdict.share_code;
  const shown = h("input", {
    class: "code",
    readonly: true,
    value: code,
    "aria-label": "Share code",
  });
  const copy = () => {
    shown.select();
    navigator.clipboard.writeText(code).then(
      () => toast("Copied the share code"),
      () => toast("Press Ctrl+C to copy it"),
    );
  };
  const paste = async () => {
    const input = h("input", { class: "code", placeholder: "PK1-…", required: true });
    if (await ask("Open a share code", field("Share code", input), "Open"))
      openCode(editor, input.value);
  };
  const none =
    editor.verdict.share_code === null && hint("Maps of this set have no code: share the files.");
  return section(
    "Share",
    code ? shown : none,
    row(code && button("Copy code", copy), button("Paste a code", paste)),
  );
}
