// The shots of a video or the photos of a document, and a slider to any frame of a video.

import { find, findAll, once, rootIn } from "./dom.js";
import { html, learn, say } from "./words.js";

/**
 * @typedef {{ picture: string, label: string, caption: string, isOpen: boolean }} Part
 * @typedef {{ time: number, end: number }} Video
 * @typedef {{ number: number } | { time: number, step: number }} Choice
 * @typedef {{ parts: Part[], video: Video | null, previews: [number, string][] }} Strip
 */

const PAUSE_MS = 350; // Keys come in runs, and only the last one's frame is wanted.

const emptyStrip = () => html`
  <div class="parts" role="group" aria-label="${say("sources-strip")}"></div>
  <div class="scrubber">
    <button data-step="-1" title="${say("sources-frame-before")}">‹</button>
    <span class="track">
      <img class="preview" alt="" hidden>
      <input type="range" min="0" step="any" aria-label="${say("sources-scrub")}">
    </span>
    <button data-step="1" title="${say("sources-frame-after")}">›</button>
    <output></output>
  </div>`;

/** @param {number} seconds */
function clock(seconds) {
  const thousandths = Math.round(seconds * 1000);
  const rest = ((thousandths % 60_000) / 1000).toFixed(3).padStart(6, "0");
  return `${Math.floor(thousandths / 60_000)}:${rest}`;
}

/** @param {Part} part */
function drawPart(part) {
  const button = document.createElement("button");
  button.innerHTML = `<img alt=""><span></span>`;
  if (part.picture) find(button, "img", HTMLImageElement).src = part.picture;
  find(button, "span").textContent = part.caption;
  button.ariaLabel = part.label;
  button.ariaCurrent = String(part.isOpen);
  button.tabIndex = -1;
  return button;
}

/**
 * One stop for Tab. The arrows move from picture to picture.
 * @param {HTMLElement} row
 * @param {Part[]} parts
 * @param {(choice: Choice) => void} choose
 */
function drawParts(row, parts, choose) {
  const focused = findAll(row, "button").findIndex((each) => each.matches(":focus"));
  const buttons = parts.map(drawPart);
  const scrolled = row.scrollLeft;
  row.replaceChildren(...buttons);
  row.scrollLeft = scrolled;
  for (const [number, button] of buttons.entries()) button.onclick = () => choose({ number });
  const open = buttons[parts.findIndex((part) => part.isOpen)];
  (open ?? buttons[0]).tabIndex = 0;
  if (open) {
    const [own, all] = [open, row].map((each) => each.getBoundingClientRect());
    row.scrollLeft += Math.min(own.left - all.left, 0) + Math.max(own.right - all.right, 0);
  }
  buttons[focused]?.focus({ preventScroll: true });
  row.onkeydown = (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const forward = getComputedStyle(row).direction === "rtl" ? -way : way;
    const at = buttons.findIndex((each) => each.matches(":focus"));
    if (!forward) return;
    event.preventDefault();
    buttons[at + forward]?.focus();
  };
}

/**
 * @param {HTMLElement} scrubber
 * @param {Video} video
 * @param {[number, string][]} previews
 * @param {(choice: Choice) => void} choose
 */
function drawScrubber(scrubber, video, previews, choose) {
  const slider = find(scrubber, "input", HTMLInputElement);
  const preview = find(scrubber, ".preview", HTMLImageElement);
  // A click that comes before the last one's frame goes on from where that one leads.
  const asked = once(scrubber, "asked", () => ({ time: 0, step: 0, timer: 0, isMoving: false }));

  /** @param {number} time */
  function show(time) {
    slider.value = String(time);
    slider.ariaValueText = find(scrubber, "output").textContent = clock(time);
  }
  /**
   * @param {number} time
   * @param {number} step
   */
  function ask(time, step) {
    clearTimeout(asked.timer);
    const timer = setTimeout(() => {
      asked.isMoving = false;
      preview.hidden = true;
      choose({ time, step });
    }, PAUSE_MS);
    Object.assign(asked, { time, step, timer, isMoving: true });
  }
  function follow() {
    const time = slider.valueAsNumber;
    asked.isMoving = true;
    show(time);
    preview.src = (previews.findLast(([own]) => own <= time) ?? previews[0])[1];
    preview.style.setProperty("--along", String(time / (video.end || 1)));
    preview.hidden = false;
  }

  slider.max = String(video.end);
  if (!asked.isMoving) {
    show(video.time);
    Object.assign(asked, { time: video.time, step: 0 });
  }
  slider.oninput = follow;
  slider.onchange = () => ask(slider.valueAsNumber, 0);
  for (const button of findAll(scrubber, "button")) {
    button.ariaLabel = button.title;
    button.onclick = () => ask(asked.time, asked.step + Number(button.dataset.step));
  }
}

/** @param {Component<Strip>} component */
export default function ({ data, parentElement, setTriggerValue }) {
  learn(data);
  const root = rootIn(parentElement, "div", "strip", emptyStrip());
  /** @param {Choice} choice */
  const choose = (choice) => setTriggerValue("chosen", choice);
  drawParts(find(root, ".parts"), data.parts, choose);
  const scrubber = find(root, ".scrubber");
  scrubber.hidden = !data.video;
  if (data.video) drawScrubber(scrubber, data.video, data.previews, choose);
}
