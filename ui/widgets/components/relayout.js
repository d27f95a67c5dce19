// Changes Plotly charts in place. Sending a changed figure would rebuild it and lose the zoom.

import { findAll, once, restart } from "./dom.js";

/** @typedef {Record<string, unknown>} Change */

/**
 * @param {Chart} chart
 * @param {Chart[]} others
 */
function followZoom(chart, others) {
  /** @param {Chart} chart */
  const view = ({ layout }) => JSON.stringify([layout?.xaxis.range, layout?.yaxis.range]);
  let following = false;
  chart.on?.("plotly_relayout", async (change) => {
    if (following || !Object.keys(change).some((name) => /^[xy]axis\./.test(name))) return;
    following = true;
    const [x, y] = JSON.parse(view(chart));
    for (const other of others.filter((other) => view(other) !== view(chart))) {
      await window.Plotly.relayout(other, { "xaxis.range": x, "yaxis.range": y });
    }
    following = false;
  });
}

/**
 * As a chart gets its size, Streamlit can draw it again from the figure before the last change.
 * `meta` counts the changes, and so tells such a figure.
 * @param {Chart} chart
 */
function catchUp(chart) {
  if (chart.layout?.meta !== chart.wanted?.meta) window.Plotly.relayout(chart, { ...chart.wanted });
}

/** @param {Component<{ shared: Change, charts: Record<string, Change> }>} component */
export default function ({ data, parentElement }) {
  const waiting = restart(parentElement, "waiting");
  const keys = Object.keys(data.charts);

  function apply() {
    if (waiting.signal.aborted) return;
    /** @type {Chart[]} */
    const charts = keys.map((key) => findAll(document, `.st-key-${key} .js-plotly-plot`)[0]);
    if (!charts.every((chart) => chart?.layout && chart.on)) {
      setTimeout(apply, 20);
      return;
    }
    charts.forEach((chart, index) => {
      const change = { ...data.shared, ...data.charts[keys[index]] };
      once(chart, "link", () => {
        chart.on?.("plotly_react", () => catchUp(chart));
        followZoom(chart, charts.toSpliced(index, 1));
        // On a phone a swipe must scroll the page, until a tool is picked from the chart's bar.
        if (matchMedia("(pointer: coarse)").matches) change.dragmode = false;
      });
      const meta = (chart.wanted?.meta ?? 0) + 1;
      chart.wanted = { ...chart.wanted, ...change, meta };
      window.Plotly.relayout(chart, { ...change, meta });
    });
  }

  apply();
  return () => waiting.abort();
}
