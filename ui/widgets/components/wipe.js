// Two aligned pictures in one frame that zooms: wiped one over the other, or shown in turn.

import { find, findAll, once } from "./dom.js";
import { html, learn, say } from "./words.js";
import { framed, LAYERS, SHEET, Zooming } from "./zooming.js";

const BLINK_MS = 700;
const page = () =>
  [
    html`
  <div class="controls views">
    <fieldset aria-label="${say("widgets-wipe-view")}">
      <label><input type="radio" name="view" value="wipe" checked>${say("widgets-wipe")}</label>
      <label><input type="radio" name="view" value="blink">${say("widgets-wipe-blink")}</label>
    </fieldset>
    <button class="pause"></button>
    <button class="switch">${say("widgets-wipe-switch")}</button>
  </div>`,
    framed(`${SHEET}${SHEET}<div class="divider"></div>${LAYERS}`),
    html`
  <div class="under">
    <span class="title first" dir="auto"></span>
    <input type="range" class="position" aria-label="${say("widgets-wipe-position")}" step="1">
    <span class="title second" dir="auto"></span>
  </div>`,
  ].join("");

/** @param {Component<Zoomable & { previews: Preview[], titles: string[] }>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const viewer = once(parentElement, "viewer", () => new Zooming(parentElement, data, page()));
  const [root, [frame]] = [viewer.root, viewer.frames];
  const [position, divider] = [find(root, ".position", HTMLInputElement), find(root, ".divider")];
  const titles = findAll(root, ".title");
  frame.ariaLabel = data.titles.join(" / ");
  for (const [at, title] of titles.entries()) title.textContent = data.titles[at];

  let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let showsFirst = true;
  const isBlinking = () => find(root, "[value=blink]", HTMLInputElement).checked;
  function draw() {
    const shown = isBlinking() ? 100 * Number(showsFirst) : Number(position.value);
    root.classList.toggle("blinking", isBlinking());
    root.style.setProperty("--wipe", `${shown}%`);
    [titles[0].hidden, titles[1].hidden] = [shown === 0, shown === 100];
    find(root, ".pause").textContent = isPaused
      ? say("widgets-wipe-play")
      : say("widgets-wipe-pause");
  }
  /** @param {boolean} pause */
  function flip(pause) {
    [showsFirst, isPaused] = [!showsFirst, pause];
    draw();
  }
  root.oninput = draw;
  find(root, ".switch").onclick = () => flip(true);
  find(root, ".pause").onclick = () => {
    isPaused = !isPaused;
    draw();
  };

  // A drag anywhere wipes until the view is zoomed. From then on it pans, but for one on the line.
  let isWiping = false;
  /** @param {PointerEvent} event */
  function wipe(event) {
    if (!isWiping || !event.buttons || isBlinking()) return;
    const { x, width } = frame.getBoundingClientRect();
    position.valueAsNumber = (100 * (event.clientX - x)) / width;
    draw();
  }
  frame.onpointerdown = (event) => {
    isWiping = event.isPrimary && !viewer.view.isZoomed;
    if (event.pointerType === "mouse") wipe(event); // A finger may be the first of a pinch.
  };
  divider.onpointerdown = (event) => {
    if (event.pointerType !== "mouse") return;
    event.stopPropagation();
    divider.setPointerCapture(event.pointerId);
    isWiping = true;
  };
  frame.onpointermove = wipe;

  const run = viewer.update(data, data.previews);
  const timer = setInterval(() => isBlinking() && !isPaused && flip(false), BLINK_MS);
  run.signal.onabort = () => clearInterval(timer);
  draw();
  return () => run.abort();
}
