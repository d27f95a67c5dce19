// A still photo under its layers. With a point, the visitor can pick another.

import { once, rootIn } from "./dom.js";
import { addImage, drawLayers } from "./layers.js";
import { add } from "./marks.js";
import { ARROWS, clamp } from "./moving.js";

const STEPS_ACROSS = 20;

/** @param {Component<Layers & { point: Point | null }>} component */
export default function ({ data, parentElement, setTriggerValue }) {
  const [left, top, width, height] = data.area;
  const frame = rootIn(parentElement, "div", "frame");
  frame.role = "img";
  frame.replaceChildren();
  frame.ariaLabel = data.description;
  frame.style.setProperty("--aspect", `${width / height}`);
  const svg = add(frame, "svg", { viewBox: data.area.join(" ") });
  addImage(svg, data.area, { href: data.photo });
  drawLayers(svg, add(frame, "div", { class: "labels" }), data);
  const shown = data.point;
  if (!shown || !(svg instanceof SVGSVGElement)) return;

  // The server's point lags behind quick keys, so steps start from the last pick made here.
  const last = once(frame, "last", () => ({ pick: /** @type {Point | null} */ (null) }));
  frame.onblur = () => {
    last.pick = null;
  };
  /** @param {Point} point */
  function pick([x, y]) {
    last.pick = [clamp(x, left, left + width), clamp(y, top, top + height)];
    setTriggerValue("point", last.pick);
  }
  frame.tabIndex = 0;
  frame.onclick = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM()?.inverse());
    pick([x, y]);
  };
  frame.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const step = Math.max(width, height) / STEPS_ACROSS;
    const from = last.pick ?? shown;
    pick(ARROWS[event.key].map((sign, axis) => from[axis] + sign * step));
  };
}
