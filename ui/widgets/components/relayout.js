// Changes Plotly charts in place. Sending a changed figure would rebuild it and lose the zoom.

function followZoom(chart, others) {
  const view = ({ layout }) => JSON.stringify([layout.xaxis.range, layout.yaxis.range]);
  let following = false;
  chart.on("plotly_relayout", async (change) => {
    if (following || !Object.keys(change).some((name) => /^[xy]axis\./.test(name))) return;
    following = true;
    const [x, y] = JSON.parse(view(chart));
    for (const other of others.filter((other) => view(other) !== view(chart))) {
      await Plotly.relayout(other, { "xaxis.range": x, "yaxis.range": y });
    }
    following = false;
  });
}

export default function ({ data, parentElement }) {
  clearTimeout(parentElement.timer);
  const keys = Object.keys(data.charts);

  function apply() {
    const charts = keys.map((key) => document.querySelector(`.st-key-${key} .js-plotly-plot`));
    if (!charts.every((chart) => chart?.layout && chart.on)) {
      parentElement.timer = setTimeout(apply, 20);
      return;
    }
    charts.forEach((chart, index) => {
      const change = { ...data.shared, ...data.charts[keys[index]] };
      if (!chart.isLinked) {
        chart.isLinked = true;
        followZoom(chart, charts.toSpliced(index, 1));
        // On a phone a swipe must scroll the page, until a tool is picked from the chart's bar.
        if (matchMedia("(pointer: coarse)").matches) change.dragmode = false;
      }
      Plotly.relayout(chart, change);
    });
  }

  apply();
  return () => clearTimeout(parentElement.timer);
}
