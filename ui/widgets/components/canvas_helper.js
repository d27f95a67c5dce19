// Makes streamlit-drawable-canvas a plain box tool, and reports the width that there is room for.
// The canvas's own tools ignore touch, type labels, and lose a corner that crosses its opposite.
// So this script follows each drag itself, and hands the canvas the box as one clean stroke.
// On a touch screen it takes one drag after each press of its button, and else the page scrolls.

import { find, findAll, once, reached, restart, rootIn } from "./dom.js";
import { clamp } from "./moving.js";

const CANVAS = ".upper-canvas";
const LOOK_MS = 100;
const SLIP = 8; // A click or a straight drag makes a box a few pixels thin, which nobody means.
const HANDLE = 22; // How far from the box's middle a drag moves it. Further out it draws a new one.

/** @typedef {"low" | "high" | "both"} Hold What the pointer has of the box, on one axis. */
/**
 * @typedef {object} Drag
 * @property {HTMLElement} canvas
 * @property {PointerEvent} start
 * @property {DOMRect} bounds
 * @property {{ box: Box, holds: Hold[] } | null} held
 * @property {HTMLElement} ghost
 */

/**
 * @param {PointerEvent} event
 * @param {DOMRect} bounds
 */
const onCanvas = ({ clientX, clientY }, { x, y }) => [clientX - x, clientY - y];

/**
 * @param {number} pointer
 * @param {number} low
 * @param {number} length
 * @param {number} grip
 * @returns {Hold | null}
 */
function holdOn(pointer, low, length, grip) {
  const inward = Math.min(grip, length / 4);
  if (pointer < low - grip || pointer > low + length + grip) return null;
  if (pointer < low + inward) return "low";
  return pointer > low + length - inward ? "high" : "both";
}

/**
 * What the pointer takes hold of: a side, a corner, the whole box by its handle, or nothing.
 * @param {PointerEvent} event
 * @param {DOMRect} bounds
 * @param {Box | null} box
 */
function grasp(event, bounds, box) {
  if (!box) return null;
  const [point, grip] = [onCanvas(event, bounds), { pen: 12, touch: 16 }[event.pointerType] ?? 8];
  const [x, y] = point.map((at, axis) => holdOn(at, box[axis], box[axis + 2], grip));
  const isOnHandle = point.every(
    (at, axis) => Math.abs(at - box[axis] - box[axis + 2] / 2) <= HANDLE,
  );
  if (!x || !y || (x === "both" && y === "both" && !isOnHandle)) return null;
  return { box, holds: [x, y] };
}

/** @param {Hold[]} [holds] */
function cursorFor(holds) {
  if (!holds) return "crosshair";
  const side =
    { low: "n", high: "s", both: "" }[holds[1]] + { low: "w", high: "e", both: "" }[holds[0]];
  return side ? `${side}-resize` : "move";
}

/**
 * The box on the canvas, after a drag from its start to `now`.
 * @param {Drag} drag
 * @param {PointerEvent} now
 * @returns {Box}
 */
function dragged({ start, bounds, held }, now) {
  const [from, to] = [onCanvas(start, bounds), onCanvas(now, bounds)];
  const [[left, right], [top, bottom]] = [bounds.width, bounds.height].map((room, axis) => {
    let ends = [from[axis], to[axis]];
    if (held) {
      const [low, length, hold] = [held.box[axis], held.box[axis + 2], held.holds[axis]];
      const shift = to[axis] - from[axis];
      ends = [low + (hold === "low" ? shift : 0), low + length + (hold === "high" ? shift : 0)];
      if (held.holds.every((each) => each === "both")) {
        ends = ends.map((end) => end + clamp(shift, -low, room - low - length));
      }
    }
    return ends.map((end) => clamp(end, 0, room)).sort((a, b) => a - b);
  });
  return [left, top, right - left, bottom - top];
}

/**
 * @param {HTMLElement} canvas
 * @param {Box} box
 */
function draw(canvas, [left, top, width, height]) {
  const { x, y } = canvas.getBoundingClientRect();
  for (const [type, part] of Object.entries({ mousedown: 0, mousemove: 1, mouseup: 1 })) {
    const clientX = Math.round(x + left) + part * Math.round(width);
    const clientY = Math.round(y + top) + part * Math.round(height);
    canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true, composed: true }));
  }
}

/**
 * @typedef {object} Data
 * @property {number} width
 * @property {Box | null} box
 * @property {string} colour
 * @property {string} idle
 * @property {string} armed
 */

/** @param {Component<Data>} component */
export default function ({ data, parentElement, setStateValue }) {
  const area = find(document, ".st-key-canvas_area");
  const listening = restart(parentElement, "listening");
  const state = once(parentElement, "state", () => ({ drag: /** @type {Drag | null} */ (null) }));
  /**
   * @template {keyof WindowEventMap} Name
   * @param {Name[]} names
   * @param {(event: WindowEventMap[Name]) => void} listener
   */
  function listen(names, listener) {
    for (const name of names) {
      window.addEventListener(name, listener, { capture: true, signal: listening.signal });
    }
  }

  const button = rootIn(parentElement, "button", "arm");
  /** @param {boolean} isArmed */
  function arm(isArmed) {
    button.ariaPressed = area.dataset.armed = `${isArmed}`;
    button.textContent = isArmed ? data.armed : data.idle;
  }
  arm(button.ariaPressed === "true");
  button.onclick = () => arm(button.ariaPressed !== "true");

  const [left, top, width, height] = data.box ?? [0, 0, 0, 0];
  area.toggleAttribute("data-has-handle", Math.max(width, height) > 3 * HANDLE);
  area.style.setProperty("--handle", `${left + width / 2}px ${top + height / 2}px`);

  listen(["mousedown", "mousemove", "mouseup", "dblclick", "touchstart"], (event) => {
    if (event.isTrusted && reached(event, CANVAS)) event.stopPropagation();
  });
  // The canvas is drawn in a shadow tree, later than this runs, where no style of ours reaches.
  const hiding = setInterval(() => {
    const roots = findAll(area, "*").flatMap((each) => each.shadowRoot ?? []);
    for (const toolbar of roots.flatMap((root) => findAll(root, ".dc-toolbar"))) {
      toolbar.style.visibility = "hidden";
    }
  }, LOOK_MS);
  listen(["pointerdown"], (start) => {
    const canvas = reached(start, CANVAS);
    if (!canvas || start.button || state.drag) return;
    start.preventDefault();
    const bounds = canvas.getBoundingClientRect();
    const ghost = document.body.appendChild(document.createElement("div"));
    state.drag = { canvas, start, bounds, held: grasp(start, bounds, data.box), ghost };
  });
  listen(["pointermove"], (event) => {
    const [drag, canvas] = [state.drag, reached(event, CANVAS)];
    if (drag?.start.pointerId === event.pointerId) {
      const [left, top, width, height] = dragged(drag, event);
      drag.ghost.style.cssText = `position: fixed; pointer-events: none; z-index: 99;
        border: 2px dashed ${data.colour}; width: ${width}px; height: ${height}px;
        left: ${drag.bounds.x + left}px; top: ${drag.bounds.y + top}px`;
    } else if (canvas) {
      canvas.style.cursor = cursorFor(
        grasp(event, canvas.getBoundingClientRect(), data.box)?.holds,
      );
    }
  });
  listen(["pointerup", "pointercancel"], (event) => {
    const { drag } = state;
    if (drag?.start.pointerId !== event.pointerId) return;
    state.drag = null;
    drag.ghost.remove();
    const box = dragged(drag, event);
    const way = Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY);
    if (event.type === "pointercancel" || way < 2 || Math.min(box[2], box[3]) < SLIP) return;
    draw(drag.canvas, box);
    arm(false);
    if (event.pointerType !== "touch") return;
    document.querySelector(".st-key-box_answer")?.scrollIntoView({ block: "nearest" });
  });

  let timer = 0;
  const sizes = new ResizeObserver(() => {
    clearTimeout(timer);
    const room = area.clientWidth;
    if (room && room !== data.width) timer = setTimeout(setStateValue, 100, "width", room);
  });
  sizes.observe(area);
  listening.signal.onabort = () => {
    sizes.disconnect();
    clearInterval(hiding);
    clearTimeout(timer);
  };
  return () => listening.abort();
}
