// Two pictures that could not be aligned, in two frames that zoom and pan together.

import { findAll, once } from "./dom.js";
import { learn } from "./words.js";
import { framed, LAYERS, SHEET, Zooming } from "./zooming.js";

/** @param {string} content */
const figure = (content) => `<figure>${framed(content)}<figcaption></figcaption></figure>`;

/** @param {Component<Zoomable & { previews: Preview[], titles: string[] }>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const pair = `<div class="pair">${figure(SHEET + LAYERS)}${figure(SHEET)}</div>`;
  const viewer = once(parentElement, "viewer", () => new Zooming(parentElement, data, pair));
  for (const [at, caption] of findAll(viewer.root, "figcaption").entries()) {
    viewer.frames[at].ariaLabel = caption.textContent = data.titles[at];
  }
  const run = viewer.update(data, data.previews);
  return () => run.abort();
}
