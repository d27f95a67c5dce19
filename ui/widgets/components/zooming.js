// Pictures that zoom and pan as one under their layers. The view lives here, not on the server,
// which is only asked for the pixels in view, through pixels.js.

import { outlinesSwitch } from "./controls.js";
import { find, findAll, restart, rootIn } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { drawLayers } from "./layers.js";
import { placeNumbers } from "./numbers.js";
import { Sheet } from "./sheet.js";
import { MOST_SCALE, Viewport } from "./viewport.js";
import { html, say } from "./words.js";

export const SHEET = `<div class="sheet"><canvas></canvas></div>`;
export const LAYERS = `<svg></svg><div class="labels"></div>`;
/** @param {string} content */
export const framed = (content) =>
  `<div class="frame" role="img" tabindex="0" aria-keyshortcuts="Plus - 0">${content}</div>`;

const controls = () =>
  [
    html`
  <div class="controls">
    <button class="out" aria-label="${say("widgets-viewer-out")}"
      title="${say("widgets-viewer-out")} (−)">−</button>
    <button class="in" aria-label="${say("widgets-viewer-in")}"
      title="${say("widgets-viewer-in")} (+)">+</button>
    <button class="all" title="${say("widgets-viewer-all")} (0)">${say("widgets-viewer-fit")}</button>
    <button class="next"></button>`,
    outlinesSwitch(),
    html`
    <span role="status"></span>
  </div>
  <div class="controls">
    <label class="tone">${say("widgets-viewer-brightness")}
      <input type="range" min="-2" max="3" step="0.1" value="0"></label>
    <label class="tone">${say("widgets-viewer-contrast")}
      <input type="range" min="-1" max="3" step="0.1" value="0"></label>
    <button class="reset" hidden>${say("widgets-viewer-reset")}</button>
  </div>`,
  ].join("");
const REST_MS = 120; // how long the view must stand still before its pixels are asked for
const MARGIN = 0.5;
const REGION_SHARE = 0.8; // of the frame, which leaves room for its number and surroundings

/** @param {Box} box */
const areaOf = ([, , width, height]) => width * height;
/**
 * @param {Box} outer
 * @param {Box} inner
 */
const covers = (outer, inner) =>
  [0, 1].every(
    (axis) =>
      outer[axis] <= inner[axis] && outer[axis] + outer[axis + 2] >= inner[axis] + inner[axis + 2],
  );

/** @param {string} address */
async function decoded(address) {
  const image = Object.assign(new Image(), { src: address, alt: "" });
  await image.decode();
  return image;
}

export class Zooming {
  /**
   * What the sheets' parts cover.
   * @type {{ box: Box, isTrue: boolean } | null}
   */
  held = null;
  /** @type {Box | null} */
  asked = null;
  /**
   * The view holds to it, whatever the frame's size, until the visitor moves.
   * @type {Box | null}
   */
  start = null;
  channel = "";
  isInUse = false;
  visits = 0;
  timer = 0;

  /**
   * @param {ShadowRoot} parent
   * @param {Zoomable} data
   * @param {string} pictures Frames of one size. They hold a `SHEET` for each photo, and `LAYERS`.
   */
  constructor(parent, data, pictures) {
    this.data = data;
    this.view = new Viewport(data.size);
    this.root = rootIn(parent, "div", "viewer", pictures + controls());
    this.frames = findAll(this.root, ".frame");
    this.sheets = findAll(this.root, ".sheet").map((element) => new Sheet(element));
    this.svg = find(this.root, "svg", SVGSVGElement);
    this.tones = findAll(this.root, ".tone").map((tone) => find(tone, "input", HTMLInputElement));
    /** @param {(view: Viewport) => void} action */
    const change = (action) => {
      action(this.view);
      [this.start, this.isInUse] = [null, true];
      this.draw();
    };
    for (const frame of this.frames) listenForGestures(frame, () => this.view, change);
    /** @type {Record<string, (view: Viewport) => void>} */
    const actions = {
      ".in": (view) => view.step(1),
      ".out": (view) => view.step(-1),
      ".all": (view) => view.move({ scale: 0 }),
      ".next": (view) => {
        const [, , box] = this.data.stops[this.visits++ % this.data.stops.length];
        view.show(this.onPlane(box), REGION_SHARE);
      },
      ".reset": () => {
        this.resetTones();
        this.tones[0].focus();
      },
    };
    for (const [button, action] of Object.entries(actions)) {
      this.find(button).onclick = () => change(action);
    }
    for (const row of findAll(this.root, ".controls")) row.oninput = () => change(() => {});
    new ResizeObserver(() => this.draw()).observe(this.frames[0]);
  }

  /** @param {string} selector */
  find(selector) {
    return find(this.root, selector);
  }

  resetTones() {
    for (const slider of this.tones) slider.value = "0";
  }

  /** @param {Box} box In the photo's pixels. */
  onPlane(box) {
    const { area, size } = this.data;
    return box.map(
      (value, at) => ((value - (at < 2 ? area[at] : 0)) * size[at % 2]) / area[2 + (at % 2)],
    );
  }

  /** @param {Box} box On the plane. */
  inPhoto(box) {
    const { area, size } = this.data;
    return box.map(
      (value, at) => (value * area[2 + (at % 2)]) / size[at % 2] + (at < 2 ? area[at] : 0),
    );
  }

  /**
   * New layers keep the view. Another photo starts afresh. It answers with what ends this run.
   * @param {Zoomable} data
   * @param {Preview[]} previews
   */
  update(data, previews) {
    const isNewPhoto = data.channel !== this.channel;
    if (isNewPhoto || `${data.start}` !== `${this.data.start}`) this.start = data.start;
    [this.data, this.channel] = [data, data.channel];
    this.root.style.setProperty("--aspect", `${data.area[2] / data.area[3]}`);
    if (isNewPhoto) this.open(previews);
    const [svg, labels] = [this.svg, this.find(".labels")];
    for (const layer of [svg, labels]) layer.replaceChildren();
    drawLayers(svg, labels, data);
    this.find(".outlines").hidden = !(data.outline || data.twins?.length || data.frames.length);
    this.find(".next").hidden = !data.stops.length;
    this.draw();
    const listening = restart(this, "listening");
    addEventListener("pixelssent", ({ detail }) => this.receive(detail), {
      signal: listening.signal,
    });
    return listening;
  }

  /** @param {Preview[]} previews */
  async open(previews) {
    const { channel, size } = this.data;
    this.view = new Viewport(size);
    this.held = this.asked = null;
    this.isInUse = false;
    this.visits = 0;
    this.resetTones();
    for (const sheet of this.sheets) sheet.clear();
    const images = await Promise.all(previews.map(([picture]) => decoded(picture)));
    if (channel !== this.data.channel) return;
    for (const [at, sheet] of this.sheets.entries()) {
      sheet.preview = { image: images[at], box: this.onPlane(previews[at][1]) };
    }
    this.draw();
  }

  /** @param {Pixels} pixels */
  async receive({ channel, box, parts, isTrue }) {
    const images = await Promise.all(parts.map((part) => part && decoded(part[0])));
    if (channel !== this.data.channel || `${box}` !== `${this.asked}`) return;
    for (const [at, sheet] of this.sheets.entries()) sheet.hold(images[at], parts[at]);
    this.held = { box, isTrue };
    this.draw();
  }

  draw() {
    const { view } = this;
    const [frame] = this.frames;
    if (!frame.clientWidth) return;
    view.frameSize = [frame.clientWidth, frame.clientHeight];
    if (this.start) {
      view.show(this.onPlane(this.start));
      this.isInUse = true;
    }
    const [brightness, contrast] = this.tones.map((slider) => 2 ** slider.valueAsNumber);
    const filter = `brightness(${brightness}) contrast(${contrast})`;
    for (const sheet of this.sheets) sheet.draw(view, filter, this.held?.isTrue ?? false);
    this.drawControls();
    this.moveLayers();
    clearTimeout(this.timer);
    if (this.isInUse && !this.isTrue) this.timer = setTimeout(() => this.ask(), REST_MS);
  }

  moveLayers() {
    const { view } = this;
    const [[left, top], labels] = [view.box, this.find(".labels")];
    this.svg.setAttribute("viewBox", this.inPhoto(view.box).join(" "));
    const onPage = (/** @type {number} */ length) => `${length * view.scale}px`;
    const [x, y, width, height] = [-left, -top, ...view.photoSize].map(onPage);
    Object.assign(labels.style, { left: x, top: y, width, height });
    placeNumbers(labels, this.frames[0], this.data);
  }

  drawControls() {
    const { view, data } = this;
    this.root.classList.toggle("zoomed", view.isZoomed);
    this.root.classList.toggle(
      "bare",
      !find(this.root, ".outlines input", HTMLInputElement).checked,
    );
    this.find(".in").ariaDisabled = `${view.scale >= MOST_SCALE}`;
    this.find(".out").ariaDisabled = this.find(".all").ariaDisabled = `${!view.isZoomed}`;
    this.find(".reset").hidden = this.tones.every((slider) => slider.value === "0");
    this.find(".next").textContent = data.stops[this.visits % data.stops.length]?.[1];
    const [status, text] = [this.find("[role=status]"), this.status];
    if (status.textContent !== text) status.textContent = text;
  }

  get status() {
    if (!this.isInUse) {
      const isTouch = matchMedia("(pointer: coarse)").matches;
      return isTouch ? say("widgets-viewer-hint-touch") : say("widgets-viewer-hint");
    }
    const zoom = this.view.scale.toLocaleString(document.documentElement.lang, {
      maximumSignificantDigits: 2,
    });
    if (this.isTrue) return say("widgets-viewer-true", { zoom });
    if (this.canBeTrue) return say("widgets-viewer-fetching", { zoom });
    return say("widgets-viewer-reduced", { zoom });
  }

  get canBeTrue() {
    return areaOf(this.view.pixelsInView()) <= this.data.mostTruePixels;
  }

  get isTrue() {
    return this.held?.isTrue && covers(this.held.box, this.view.pixelsInView());
  }

  ask() {
    const { view, data } = this;
    if (!view.isZoomed && !this.canBeTrue) return; // The preview shows as much.
    const wide = view.pixelsInView(MARGIN);
    const box = areaOf(wide) <= data.mostTruePixels ? wide : view.pixelsInView();
    if (`${box}` === `${this.asked}`) return;
    this.asked = box;
    dispatchEvent(new CustomEvent("pixelswanted", { detail: box }));
  }
}
