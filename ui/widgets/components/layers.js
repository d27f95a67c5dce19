// What lies over a photo: a map, frames round panels and overlays, and the regions.

import { add, addLabel, drawRegions } from "./marks.js";

/** @param {Box} box */
const ring = ([x, y, width, height]) => `M${x},${y}h${width}v${height}h${-width}Z`;

/**
 * @param {Element} svg
 * @param {Box} box
 * @param {Record<string, string | number>} attributes
 */
export function addImage(svg, [x, y, width, height], attributes) {
  add(svg, "image", { x, y, width, height, preserveAspectRatio: "none", ...attributes });
}

/**
 * @param {Element} svg
 * @param {Element} labels
 * @param {Marks} layers
 */
function drawFrames(svg, labels, { area, frames }) {
  const [left, top, width, height] = area;
  const panels = frames.filter(([kind]) => kind === "panel").map(([, , box]) => box);
  if (panels.length) add(svg, "path", { d: [area, ...panels].map(ring).join(""), class: "rest" });
  for (const [kind, text, [x, y, w, h]] of frames) {
    add(svg, "rect", { x, y, width: w, height: h, class: kind });
    // Any other tag hangs outside it, on the side that faces the middle of the picture.
    const [isRight, isLow] = [x > left + width / 2, y > top + height / 2];
    const facing = `${isRight ? "leftwards" : ""} ${isLow ? "upwards" : ""}`;
    const [tagX, tagY] = [isRight ? x + w : x, isLow ? y : y + h];
    if (kind === "panel") addLabel(labels, area, text, "tag panel", x, y);
    else addLabel(labels, area, text, `tag ${kind} ${facing}`, tagX, tagY);
  }
}

/**
 * @param {Element} svg
 * @param {Element} labels
 * @param {Marks} data
 */
export function drawLayers(svg, labels, data) {
  const { area, heat, opacity } = data;
  if (heat && opacity) addImage(svg, area, { href: heat, opacity, class: "heat" });
  const marks = add(svg, "g", { class: "marks" });
  drawFrames(marks, labels, data);
  drawRegions(marks, labels, data);
}
