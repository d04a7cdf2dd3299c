/** @type {import("../tabs.js").Tab} */
export const gameTab = { view: () => null };
