// A newcomer's evening in Firefox, which Playwright can't drive: a map, a tile and a deck.
// Usage: node firefox_journey.js FIREFOX ADDRESS. tests/editor/test_firefox.py checks the files.

import puppeteer, { Puppeteer } from "puppeteer-core";

// ::-p-named("button: Save") is the visible button of that name. Firefox's own search by role and
// name, ::-p-aria, takes seconds each time.
Puppeteer.registerCustomQueryHandler("named", {
  queryOne(within, query) {
    const [selector, name] = query.split(": ");
    const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).innerText;
    const isIt = (control) => control.checkVisibility() && nameOf(control).trim() === name;
    return [...within.querySelectorAll(selector)].find(isIt) ?? null;
  },
});

const [executablePath, address] = process.argv.slice(2);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: {
    // Spare processes and pages, which Firefox would start in case they are wanted.
    "dom.ipc.processPrelaunch.enabled": false,
    "browser.newtab.preload": false,
    // Without a graphics card, each frame is costly.
    "layout.frame_rate": 20,
    "ui.caretBlinkTime": 0,
  },
});
const page = await browser.newPage();
const faults = [];
page.on("pageerror", (error) => faults.push(error));
page.setDefaultTimeout(60_000);

const SHOWN = ".tab:not([hidden])";
const find = (name, selector, within = "") =>
  page.locator(`${within} ::-p-named("${selector}: ${name}")`);
const press = (name, within) => find(name, "button", within).click({ delay: 250 });

async function retype(name, text) {
  await find(name, "input").click({ count: 3 });
  await page.keyboard.type(text, { delay: 15 });
}

async function says(selector, text) {
  const holds = (selector, text) => document.querySelector(selector)?.textContent === text;
  await page.waitForFunction(holds, { polling: 100 }, `${SHOWN} ${selector}`, text);
}

async function saveAs(name) {
  await press("Save");
  await find("File name", "input").wait();
  await page.keyboard.type(name, { delay: 15 });
  await page.keyboard.press("Enter");
  await says(".state", "Saved");
}

async function start(job) {
  await find("Start", "[role=tab]").click();
  await press(job);
}

async function moveTo(q, r) {
  const onScreen = (selector, q, r) => {
    const centre = new DOMPoint(100 * (q + r / 2), 50 * Math.sqrt(3) * r);
    const { x, y } = centre.matrixTransform(document.querySelector(selector).getScreenCTM());
    return [Math.round(x), Math.round(y)];
  };
  await page.mouse.move(...(await page.evaluate(onScreen, `${SHOWN} .world`, q, r)), { steps: 4 });
}

async function layAMap() {
  await find("Map", "[role=tab]").click();
  await says(".verdict strong", "An empty table");
  await page.locator(`${SHOWN} .tray ::-p-text(Torus)`).hover();
  await page.mouse.down();
  await moveTo(0, 0);
  await page.mouse.up();
  await says(".verdict strong", "Legal");
  await retype("Title", "Friday night");
  await saveAs("friday");
}

async function tickABoxInADialog() {
  await press("Generate");
  await find("Use the expansions' tiles too", "[type=checkbox]").click({ delay: 120 });
  await page.waitForSelector("dialog[open] input:checked");
  await press("Cancel", "dialog[open]");
}

async function paintATile() {
  await start("Make tiles");
  await press("Start", "dialog[open]");
  await retype("Tile name", "Crag");
  await press("High");
  await moveTo(1, 0);
  await page.mouse.down();
  await page.mouse.up();
  await saveAs("peaks");
}

async function typeAndPrintADeck() {
  await start("Make cards");
  await says("figcaption span", "New card");
  for (const text of ["Wolf", "Howls at the moon."]) {
    await page.keyboard.type(text, { delay: 15 });
    await page.keyboard.press("Tab");
  }
  await says("figcaption span", "Wolf");
  await saveAs("pack");
  await press("Print");
  await page.locator(`${SHOWN} .print-sheet[aria-busy=false] img`).wait();
  await press("Save in the output folder");
  await page.locator("::-p-text(pack.pdf)").wait();
}

try {
  await page.setViewport({ width: 1280, height: 760 });
  await page.goto(address);
  await layAMap();
  await tickABoxInADialog();
  await paintATile();
  await typeAndPrintADeck();
  if (faults.length) throw faults[0];
} catch (error) {
  await page.screenshot({ path: "firefox.png" });
  throw error;
} finally {
  await browser.close();
}
