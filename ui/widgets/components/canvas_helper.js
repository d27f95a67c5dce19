// Makes streamlit-drawable-canvas a plain box tool, and reports the width that there is room for.
// The canvas's own tools ignore touch, type labels, and lose a corner that crosses its opposite.
// So this script follows each drag itself, and hands the canvas the box as one clean stroke.
// On a touch screen it takes one drag after each press of its button, and else the page scrolls.

const GRIP = { mouse: 8, pen: 12, touch: 16 };
const SLIP = 8; // A click or a straight drag makes a box a few pixels thin, which nobody means.

const within = (value, low, high) => Math.min(Math.max(value, low), high);

// On one axis, what the pointer takes hold of: the "low" or the "high" side, "both", or nothing.
function grasp(pointer, low, length, grip) {
  const inward = Math.min(grip, length / 4);
  if (pointer < low - grip || pointer > low + length + grip) return null;
  if (pointer < low + inward) return "low";
  return pointer > low + length - inward ? "high" : "both";
}

function graspOf(event, bounds, box) {
  if (!box) return null;
  const grip = GRIP[event.pointerType];
  const x = grasp(event.clientX - bounds.x, box[0], box[2], grip);
  const y = grasp(event.clientY - bounds.y, box[1], box[3], grip);
  return x && y && [x, y];
}

function cursorFor(held) {
  if (!held) return "crosshair";
  const side = ({ low: "n", high: "s" }[held[1]] ?? "") + ({ low: "w", high: "e" }[held[0]] ?? "");
  return side ? `${side}-resize` : "move";
}

// Left, top, width and height on the canvas, after a drag from `start` to `now`.
function dragged({ start, bounds, box, held }, now) {
  const isMove = held?.every((part) => part === "both");
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const [place, origin, size] = [["clientX", "x", "width"], ["clientY", "y", "height"]][axis];
    const shift = now[place] - start[place];
    let ends = [start[place] - bounds[origin], now[place] - bounds[origin]];
    if (held) {
      const moved = (side) => (isMove || held[axis] === side ? shift : 0);
      ends = [box[axis] + moved("low"), box[axis] + box[axis + 2] + moved("high")];
    }
    return ends.map((end) => within(end, 0, bounds[size])).sort((a, b) => a - b);
  });
  return [left, top, right - left, bottom - top];
}

function draw(canvas, [left, top, width, height]) {
  const { x, y } = canvas.getBoundingClientRect();
  for (const [type, part] of [["mousedown", 0], ["mousemove", 1], ["mouseup", 1]]) {
    const [clientX, clientY] = [x + left + part * width, y + top + part * height].map(Math.round);
    canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true, composed: true }));
  }
}

export default function ({ data, parentElement, setStateValue }) {
  parentElement.stop?.();
  const area = document.querySelector(".st-key-canvas_area");
  const listening = new AbortController();
  const listen = (types, handler) => {
    for (const type of types.split(" ")) {
      window.addEventListener(type, handler, { capture: true, signal: listening.signal });
    }
  };
  const canvasOf = (event) => event.composedPath().find((node) => node.matches?.(".upper-canvas"));

  const button =
    parentElement.querySelector("button") ??
    parentElement.appendChild(document.createElement("button"));
  function arm(isArmed) {
    button.ariaPressed = area.dataset.armed = isArmed;
    button.textContent = isArmed ? data.armed : data.idle;
  }
  arm(button.ariaPressed === "true");
  button.onclick = () => arm(button.ariaPressed !== "true");

  listen("mousedown mousemove mouseup dblclick touchstart", (event) => {
    if (event.isTrusted && canvasOf(event)) event.stopPropagation();
  });
  listen("pointerover", (event) => {
    const toolbar = canvasOf(event)?.getRootNode().querySelector(".dc-toolbar");
    if (toolbar) toolbar.style.visibility = "hidden";
  });
  listen("pointerdown", (start) => {
    const canvas = canvasOf(start);
    if (!canvas || start.button || parentElement.drag) return;
    start.preventDefault();
    const bounds = canvas.getBoundingClientRect();
    const ghost = document.body.appendChild(document.createElement("div"));
    const held = graspOf(start, bounds, data.box);
    parentElement.drag = { canvas, start, bounds, box: data.box, held, ghost };
  });
  listen("pointermove", (event) => {
    const [{ drag }, canvas] = [parentElement, canvasOf(event)];
    if (drag?.start.pointerId === event.pointerId) {
      const [left, top, width, height] = dragged(drag, event);
      drag.ghost.style.cssText = `position: fixed; pointer-events: none; z-index: 99;
        border: 2px dashed ${data.colour}; width: ${width}px; height: ${height}px;
        left: ${drag.bounds.x + left}px; top: ${drag.bounds.y + top}px`;
    } else if (canvas) {
      canvas.style.cursor = cursorFor(graspOf(event, canvas.getBoundingClientRect(), data.box));
    }
  });
  listen("pointerup pointercancel", (event) => {
    const { drag } = parentElement;
    if (drag?.start.pointerId !== event.pointerId) return;
    parentElement.drag = null;
    drag.ghost.remove();
    const box = dragged(drag, event);
    const way = Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY);
    if (event.type === "pointercancel" || way < 2 || Math.min(box[2], box[3]) < SLIP) return;
    draw(drag.canvas, box);
    arm(false);
    if (event.pointerType !== "touch") return;
    document.querySelector(".st-key-box_answer")?.scrollIntoView({ block: "nearest" });
  });

  let timer;
  const sizes = new ResizeObserver(() => {
    clearTimeout(timer);
    const width = area.clientWidth;
    if (width && width !== data.width) timer = setTimeout(setStateValue, 100, "width", width);
  });
  sizes.observe(area);

  parentElement.stop = () => {
    listening.abort();
    sizes.disconnect();
    clearTimeout(timer);
  };
  return parentElement.stop;
}
