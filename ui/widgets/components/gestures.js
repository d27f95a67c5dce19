// Moving a viewport by keys, wheel, mouse and fingers, in ways that leave the page its scrolling.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { find } from "./dom.js";
import { ARROWS, clamp } from "./moving.js";

/** @import { Viewport } from "./viewport.js" */
/** @typedef {{ clientX: number, clientY: number }} Finger */

/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };
const KEY_STEP = 80;
const WHEEL_PAUSE_MS = 400;

/**
 * `change(action)` calls `action(viewport)` and draws the result. `viewport()` only looks.
 * @param {HTMLElement} frame
 * @param {() => Viewport} viewport
 * @param {(action: (view: Viewport) => void) => void} change
 */
export function listenForGestures(frame, viewport, change) {
  /**
   * @template {keyof HTMLElementEventMap} Name
   * @param {Name} name
   * @param {(event: HTMLElementEventMap[Name]) => void} listener
   */
  const on = (name, listener) => frame.addEventListener(name, listener, { passive: false });
  /** @param {Finger} finger */
  const fromMiddle = ({ clientX, clientY }) => {
    const { x, y, width, height } = frame.getBoundingClientRect();
    return [clientX - x - width / 2, clientY - y - height / 2];
  };

  on("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ZOOM_KEYS) change((view) => view.step(ZOOM_KEYS[key]));
    else if (key === "0") change((view) => view.move({ scale: 0 }));
    else if (key in ARROWS && viewport().isZoomed) {
      change((view) => view.move({ by: ARROWS[key].map((sign) => sign * KEY_STEP) }));
    } else return;
    event.preventDefault();
  });

  // The wheel is the page's, unless the visitor has turned to the picture or the page has no
  // further to go. A touchpad's pinch comes as a wheel with Ctrl.
  let scrolledAt = -Infinity;
  on("wheel", (event) => {
    const isMeant = frame.matches(":focus") || !find(document, STREAMLIT.main).scrollTop;
    const isScrolling = event.timeStamp - scrolledAt < WHEEL_PAUSE_MS;
    const zooms = !isScrolling && (viewport().isZoomed || (isMeant && event.deltaY < 0));
    if (!event.ctrlKey && !zooms) {
      scrolledAt = event.timeStamp;
      return;
    }
    event.preventDefault();
    const factor = 2 ** clamp(-event.deltaY / (event.ctrlKey ? 60 : 200), -0.5, 0.5);
    change((view) => view.move({ scale: view.scale * factor, about: fromMiddle(event) }));
  });

  on("dblclick", (event) => change((view) => view.step(1, fromMiddle(event))));

  // Where the mouse or the fingers hold the picture, and how far apart the fingers are.
  let grip = { at: [0, 0], span: 0 };
  /** @param {ArrayLike<Finger>} points */
  const gripOf = (points) => {
    const [[x, y], [otherX, otherY]] = [points[0], points[1] ?? points[0]].map(fromMiddle);
    return { at: [(x + otherX) / 2, (y + otherY) / 2], span: Math.hypot(x - otherX, y - otherY) };
  };
  /** @param {ArrayLike<Finger>} points */
  function drag(points) {
    const [last, next] = [grip, gripOf(points)];
    grip = next;
    const by = last.at.map((value, axis) => value - next.at[axis]);
    const factor = last.span && next.span ? next.span / last.span : 1;
    change((view) => view.move({ by, scale: view.scale * factor, about: next.at }));
  }

  on("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || event.button) return;
    frame.setPointerCapture(event.pointerId);
    grip = gripOf([event]);
  });
  on("pointermove", (event) => {
    if (event.pointerType === "mouse" && frame.hasPointerCapture(event.pointerId)) drag([event]);
  });

  /**
   * One finger that starts up or down always scrolls the page. Any other touch is the picture's.
   * @type {boolean | undefined}
   */
  let isOurs;
  /** @param {TouchEvent} event */
  function regrip(event) {
    const fingers = event.targetTouches;
    if (fingers.length) grip = gripOf(fingers);
    if (fingers.length !== 1) isOurs = fingers.length ? true : undefined;
  }
  on("touchstart", regrip);
  on("touchend", regrip);
  on("touchcancel", regrip);
  on("touchmove", (event) => {
    const [x, y] = gripOf(event.targetTouches).at;
    isOurs ??= viewport().isZoomed && Math.abs(x - grip.at[0]) > Math.abs(y - grip.at[1]);
    if (!isOurs || !event.cancelable) return;
    event.preventDefault();
    drag(event.targetTouches);
  });
}
