// One photo that zooms and pans under its layers.

import { once } from "./dom.js";
import { learn } from "./words.js";
import { framed, LAYERS, SHEET, Zooming } from "./zooming.js";

/** @param {Component<Zoomable & Layers>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const make = () => new Zooming(parentElement, data, framed(SHEET + LAYERS));
  const viewer = once(parentElement, "viewer", make);
  viewer.frames[0].ariaLabel = data.description;
  const run = viewer.update(data, [[data.photo, data.area]]);
  return () => run.abort();
}
