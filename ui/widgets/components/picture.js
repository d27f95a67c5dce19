// A still photo under its layers. With a point, the visitor can pick another.

const STEPS_ACROSS = 20;

export default function ({ data, parentElement, setTriggerValue }) {
  const [left, top, width, height] = data.area;
  const frame = rootIn(parentElement, "frame");
  frame.role = "img";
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
    frame.picked = [clamp(x, left, left + width), clamp(y, top, top + height)];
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
    const from = frame.picked ?? data.point;
    pick(...ARROWS[event.key].map((sign, axis) => from[axis] + sign * step));
  };
}
