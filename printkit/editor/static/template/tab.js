/** @type {import("../tabs.js").Tab} */
export const templateTab = { view: () => null };
