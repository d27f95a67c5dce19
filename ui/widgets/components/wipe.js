// Two aligned pictures in one frame: wiped one over the other, or shown in turn.

import { outlinesSwitch } from "./controls.js";
import { find, restart, rootIn } from "./dom.js";
import { add, drawRegions } from "./marks.js";
import { html, learn, say } from "./words.js";

const BLINK_MS = 700;
const page = () =>
  [
    html`
  <div class="controls">
    <fieldset aria-label="${say("widgets-wipe-view")}">
      <label><input type="radio" name="view" value="wipe" checked>${say("widgets-wipe")}</label>
      <label><input type="radio" name="view" value="blink">${say("widgets-wipe-blink")}</label>
    </fieldset>
    <button class="pause"></button>
    <button class="switch">${say("widgets-wipe-switch")}</button>`,
    outlinesSwitch(),
    html`
  </div>
  <div class="frame">
    <img class="second" draggable="false"><img class="first" draggable="false">
    <div class="marks"></div>
    <div class="divider"></div>
    <span class="tag first"></span><span class="tag second"></span>
  </div>
  <input type="range" class="position" aria-label="${say("widgets-wipe-position")}" step="1">`,
  ].join("");

/** @param {Component<Regions & { views: string[], titles: string[] }>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const root = rootIn(parentElement, "div", "copies", page());
  const [frame, marks] = [find(root, ".frame"), find(root, ".marks")];
  const position = find(root, ".position", HTMLInputElement);
  const outlines = find(root, ".outlines input", HTMLInputElement);
  const [, , width, height] = data.area;

  root.style.setProperty("--aspect", `${width / height}`);
  ["first", "second"].forEach((name, index) => {
    Object.assign(find(root, `img.${name}`), { src: data.views[index], alt: data.titles[index] });
    find(root, `.tag.${name}`).textContent = data.titles[index];
  });
  marks.replaceChildren();
  drawRegions(add(marks, "svg", { viewBox: data.area.join(" ") }), marks, data);
  find(root, ".outlines").hidden = !data.outline;

  let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let showsFirst = true;
  const isBlinking = () => find(root, "[value=blink]", HTMLInputElement).checked;
  function draw() {
    const shown = isBlinking() ? 100 * Number(showsFirst) : Number(position.value);
    root.classList.toggle("blinking", isBlinking());
    root.style.setProperty("--wipe", `${shown}%`);
    find(root, ".tag.first").hidden = shown === 0;
    find(root, ".tag.second").hidden = shown === 100;
    find(root, ".pause").textContent = isPaused
      ? say("widgets-wipe-play")
      : say("widgets-wipe-pause");
    marks.hidden = !outlines.checked;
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
  frame.onpointerdown = frame.onpointermove = (event) => {
    if (!event.buttons || isBlinking()) return;
    const { x, width } = frame.getBoundingClientRect();
    position.valueAsNumber = (100 * (event.clientX - x)) / width;
    draw();
  };
  const blinking = restart(root, "blinking");
  const timer = setInterval(() => isBlinking() && !isPaused && flip(false), BLINK_MS);
  blinking.signal.onabort = () => clearInterval(timer);
  draw();
  return () => blinking.abort();
}
