// A photo under an optional map, frames, outlines and numbers, placed in the photo's pixels.

const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function add(parent, element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

const ring = ([x, y, width, height]) => `M${x},${y}h${width}v${height}h${-width}Z`;

export default function ({ data, parentElement, setTriggerValue }) {
  const [left, top, width, height] = data.area;
  const frame =
    parentElement.querySelector(".frame") ??
    add(parentElement, document.createElement("div"), { class: "frame", role: "img" });
  frame.replaceChildren();
  frame.ariaLabel = data.description;
  frame.style.setProperty("--aspect", width / height);

  const svg = add(frame, document.createElementNS(SVG, "svg"), { viewBox: data.area.join(" ") });
  const draw = (tag, attributes) => add(svg, document.createElementNS(SVG, tag), attributes);
  const cover = { x: left, y: top, width, height, preserveAspectRatio: "none" };
  draw("image", { ...cover, href: data.photo });
  if (data.heat) draw("image", { ...cover, href: data.heat, opacity: data.opacity, class: "heat" });
  const label = (text, kind, x, y) => {
    const span = add(frame, document.createElement("span"), { class: kind });
    span.textContent = text;
    span.style.setProperty("--x", `${(100 * (x - left)) / width}%`);
    span.style.setProperty("--y", `${(100 * (y - top)) / height}%`);
  };
  const panels = data.frames.filter(([kind]) => kind === "panel").map(([, , box]) => box);
  if (panels.length) draw("path", { d: [data.area, ...panels].map(ring).join(""), class: "rest" });
  for (const [kind, text, [x, y, w, h]] of data.frames) {
    draw("rect", { x, y, width: w, height: h, class: kind });
    // An overlay's tag hangs outside it, on the side that faces the middle of the picture.
    const [isRight, isLow] = [x > left + width / 2, y > top + height / 2];
    const facing = `${isRight ? "leftwards" : ""} ${isLow ? "upwards" : ""}`;
    if (kind === "panel") label(text, "tag panel", x, y);
    else label(text, `tag overlay ${facing}`, isRight ? x + w : x, isLow ? y : y + h);
  }
  draw("path", { d: data.outline, class: "edge" });
  draw("path", { d: data.outline, class: "outline" });
  for (const [number, x, y] of data.numbers) label(number, "number", x, y);

  if (!data.point) return;
  frame.tabIndex = 0;
  frame.onclick = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM().inverse());
    setTriggerValue("point", [x, y]);
  };
  frame.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const moved = data.point.map((value, axis) => value + 200 * ARROWS[event.key][axis]);
    setTriggerValue("point", moved);
  };
}
