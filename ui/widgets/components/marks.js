// Outlines and numbers, placed in the photo's pixels.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function add(parent, tag, attributes = {}) {
  const isDrawn = tag === "svg" || parent instanceof SVGElement;
  const element = isDrawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return parent.appendChild(element);
}

/**
 * @param {Element} svg
 * @param {string} d
 */
function addOutline(svg, d, kind = "outline") {
  add(svg, "path", { d, class: "edge" });
  add(svg, "path", { d, class: kind });
}

/**
 * `labels` covers `area` of the photo.
 * @param {Element} labels
 * @param {Box} area
 * @param {string} text
 * @param {string} kind
 * @param {number} x
 * @param {number} y
 */
export function addLabel(labels, [left, top, width, height], text, kind, x, y) {
  const span = add(labels, "span", { class: kind });
  span.textContent = text;
  span.style.setProperty("--x", `${(100 * (x - left)) / width}%`);
  span.style.setProperty("--y", `${(100 * (y - top)) / height}%`);
  return span;
}

/**
 * @param {Element} svg
 * @param {Element} labels
 * @param {Regions} regions
 */
export function drawRegions(svg, labels, { area, outline, numbers, twins = [] }) {
  addOutline(svg, outline);
  for (const [number, x, y] of numbers) addLabel(labels, area, `${number}`, "number", x, y);
  for (const [colour, twinOutline, links, twinNumbers] of twins) {
    const group = add(svg, "g", { class: "twins", style: `--tint: ${colour}` });
    addOutline(group, twinOutline, "twin");
    addOutline(group, links, "link");
    for (const [number, x, y] of twinNumbers) {
      addLabel(labels, area, `${number}`, "number square", x, y).style.background = colour;
    }
  }
}
