// Makes streamlit-drawable-canvas a plain box tool. It reports the width that there is room for,
// lets touch draw, and works the hidden toolbar: a drag within the box moves it, and any other drag
// draws. A drag on a side or a corner draws the box anew from the opposite one, so it may cross that.
// On a touch screen the canvas takes one gesture after each press of a button, and else it scrolls.

const GRIP = { mouse: 8, pen: 12, touch: 16 };
const ESCAPE = 27;

// On one axis: where a redrawn box starts, and where it ends if that is not at the pointer.
function hold(pointer, low, length, grip) {
  const inward = Math.min(grip, length / 4);
  if (pointer < low - grip || pointer > low + length + grip) return null;
  if (pointer < low + inward) return { start: low + length };
  return pointer > low + length - inward ? { start: low } : { start: low, end: low + length };
}

const pointOf = (event) => event.changedTouches?.[0] ?? event;

function moveTo(event, clientX, clientY) {
  const point = { clientX, clientY };
  const changedTouches = [{ ...point, identifier: pointOf(event).identifier }];
  for (const [name, value] of Object.entries(event.changedTouches ? { changedTouches } : point)) {
    Object.defineProperty(event, name, { value });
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

  function chooseTool(event) {
    if (event.type === "pointermove" && event.buttons) return;
    parentElement.drawing = null;
    const canvas = canvasOf(event);
    if (!canvas) return;
    const root = canvas.getRootNode();
    root.querySelector(".dc-toolbar").style.visibility = "hidden";

    const bounds = canvas.getBoundingClientRect();
    const [left, top, width, height] = data.box ?? [-Infinity, -Infinity, 0, 0];
    const grip = GRIP[event.pointerType];
    const x = hold(event.clientX, bounds.x + left, width, grip);
    const y = hold(event.clientY, bounds.y + top, height, grip);
    const isMove = Boolean(x && y && "end" in x && "end" in y);
    if (!isMove && event.type === "pointerdown") {
      parentElement.drawing = x && y ? { bounds, x, y } : { bounds, x: {}, y: {} };
    }
    const toggle = root.querySelector("[aria-pressed]");
    if (isMove !== (toggle.ariaPressed === "true")) toggle.click();
  }

  function steer(event, part) {
    if (!parentElement.drawing) return;
    const { bounds, x, y } = parentElement.drawing;
    const { clientX, clientY } = pointOf(event);
    const within = (value, low, high) => Math.min(Math.max(value, low), high);
    moveTo(
      event,
      within(x[part] ?? clientX, bounds.left, bounds.right),
      within(y[part] ?? clientY, bounds.top, bounds.bottom),
    );
  }

  listen("pointermove pointerdown", chooseTool);
  listen("mousedown touchstart", (event) => steer(event, "start"));
  listen("mousemove touchmove", (event) => steer(event, "end"));
  // The canvas would stop drawing when the pointer leaves it.
  listen("mouseout", (event) => parentElement.drawing && event.stopPropagation());
  // It draws only for the main mouse button, and a touch has no button.
  listen("touchstart", (event) => canvasOf(event) && (event.button = 0));
  listen("touchend", (event) => {
    if (!canvasOf(event)) return;
    arm(false);
    setTimeout(() => document.querySelector(".st-key-box_answer").scrollIntoView({ block: "nearest" }));
  });
  // A click on the selected box starts typing a label into it.
  listen("focusin beforeinput", (event) => {
    const [target] = event.composedPath();
    if (!event.composedPath().includes(area) || !target.matches("textarea")) return;
    event.preventDefault();
    setTimeout(() => target.dispatchEvent(new KeyboardEvent("keydown", { keyCode: ESCAPE })));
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
