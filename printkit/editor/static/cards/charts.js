// The deck in bars: its types, the spread of each column of numbers, and its icons.

import { h } from "../ui/view.js";
import { seen } from "./reading.js";

/** @import { Chart } from "./types.js" */

/** @param {Chart} chart */
function chartView({ title, summary, bars }) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const rows = bars.map(([label, count]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row", title: label }, label),
      h("td", null, h("div", { style: { width: `${(80 * count) / most}%` } }), String(count)),
    ),
  );
  return h(
    "table",
    { class: "cards-chart" },
    h("caption", null, h("b", null, title), summary && h("span", null, summary)),
    h("tbody", null, rows),
  );
}

export function chartsView() {
  const stats = seen.now.reading?.stats;
  const lead = !stats
    ? "There are no cards to count yet."
    : stats.charts.length
      ? `${stats.summary}, counting every copy`
      : `${stats.summary}. A column of types or of numbers would get a chart here.`;
  return h(
    "section",
    { class: "cards-charts", "aria-label": "Charts", tabindex: 0 },
    h("p", null, lead),
    stats?.charts.map(chartView),
  );
}
