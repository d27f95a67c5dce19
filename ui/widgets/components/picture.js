// A still photo under its layers. With a point, the visitor can pick another.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEPS_ACROSS = 20;

export default function ({ data, parentElement, setTriggerValue }) {
  const [left, top, width, height] = data.area;
  const frame =
    parentElement.querySelector(".frame") ?? add(parentElement, "div", { class: "frame", role: "img" });
  frame.replaceChildren();
  frame.ariaLabel = data.description;
  frame.style.setProperty("--aspect", width / height);
  const svg = add(frame, "svg", { viewBox: data.area.join(" ") });
  addImage(svg, data.area, { href: data.photo });
  drawLayers(svg, add(frame, "div", { class: "labels" }), data);
  if (!data.point) return;

  // The server's point lags behind quick keys, so steps start from the last pick made here.
  frame.onblur = () => (frame.picked = null);
  function pick(x, y) {
    frame.picked = [Math.min(Math.max(x, left), left + width), Math.min(Math.max(y, top), top + height)];
    setTriggerValue("point", frame.picked);
  }
  frame.tabIndex = 0;
  frame.onclick = (event) => {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM().inverse());
    pick(x, y);
  };
  frame.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const step = Math.max(width, height) / STEPS_ACROSS;
    pick(...(frame.picked ?? data.point).map((value, axis) => value + step * ARROWS[event.key][axis]));
  };
}
