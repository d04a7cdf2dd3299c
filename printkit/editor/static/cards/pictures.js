// Giving a card its picture.

import { chooseFiles, takingDrops } from "../files/uploads.js";
import { openUploads } from "../files/dropping.js";
import { ownFiles, pathFrom } from "../workspace.js";
import { choice, field } from "../ui/controls.js";
import { ask, toast } from "../ui/dialogs.js";
import { doc, followed, home } from "./deck.js";
import { setColumn } from "./edits.js";
import { read, seen } from "./reading.js";
import { cellOf, rowsOf } from "./rows.js";
import { active, activeCard, columnCalled, headings, selectCard, sheet } from "./sheet.js";
import { table, textAt } from "./sheet.js";
import { offerToCopy } from "./source.js";

/** The active column if it names pictures, and otherwise the one for the card's own. */
function pictureHeading() {
  const heading = headings()[active().column];
  return columnCalled(heading)?.has_pictures ? heading : table()?.picture;
}

/** @param {string} path */
const stemOf = (path) => path.replace(/^.*[/\\]|\.\w+$/g, "").toLowerCase();

/**
 * Gives the picture to the selected card.
 * @param {string} file Blank takes its picture away.
 */
async function give(file) {
  if (followed()) {
    const column = headings().indexOf(pictureHeading() ?? "");
    // The spreadsheet names it already, and it only had to be brought in.
    if (file && stemOf(textAt({ row: active().row, column })) === stemOf(file)) return;
    const card = activeCard();
    if (card < 0) return toast("This row is not a card.", "warning");
    const cards = seen.now.reading?.cards ?? [];
    const before = cards.filter((each) => each.table < sheet.now.table).length;
    if (!(await offerToCopy())) return;
    await read();
    // Rows that were no cards have gone, and so may the other tabs.
    selectCard(seen.now.reading?.cards.length === cards.length ? card : card - before);
  }
  const heading = pictureHeading();
  if (!heading) return toast("The deck has to be mended first.", "warning");
  // Once one cell names a picture, none is found by its card's title. So those are written in.
  const isBlank = rowsOf(doc.data).every((row) => !cellOf(row, heading));
  const found = (isBlank && heading === table()?.picture && table()?.pictures) || [];
  setColumn(heading, [...found, [active().row, file && pathFrom(file, home())]]);
}

/**
 * Gives each card that has no picture the new one that is named after its title.
 * @param {string[]} files
 */
export function giveByTitle(files) {
  const [heading, cards] = [table()?.picture, rowsOf(doc.data)];
  // While the column is blank, Python finds them by itself.
  if (!heading || followed() || cards.every((row) => !cellOf(row, heading))) return;
  const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const cells = (seen.now.reading?.cards ?? []).flatMap(({ row, name }) => {
    const file = files.find((each) => letters(stemOf(each)) === letters(name));
    const cell = /** @type {[number, string]} */ ([row, pathFrom(file ?? "", home())]);
    return file && !cellOf(cards[row], heading) ? [cell] : [];
  });
  setColumn(heading, cells);
}

/**
 * For the props of a card or a row. Any other drop than one picture goes its usual way.
 * @param {() => unknown} selectIt
 */
export const takingPictures = (selectIt) =>
  takingDrops((brought) => {
    if (brought.length > 1 || brought[0].kind !== "picture") return openUploads(brought);
    selectIt();
    return give(brought[0].name);
  });

export async function choosePicture() {
  const fromComputer = async () => {
    const [file] = await chooseFiles(["picture"]);
    if (file) await give(file.name);
  };
  const own = ownFiles("picture");
  if (own.length === 0) return fromComputer();
  const now = textAt({ row: active().row, column: headings().indexOf(pictureHeading() ?? "") });
  let chosen = own.find((name) => pathFrom(name, home()) === now) ?? own[0];
  /** @param {string} name */
  const change = (name) => (chosen = name);
  const options = [...own, ["", "No picture"]];
  const body = () => field("In your folder", choice(options, chosen, change));
  const answer = await ask("The card's picture", body, "Use it", "Choose a file");
  if (answer === "Use it") await give(chosen);
  else if (answer) await fromComputer();
}
