// A photo that zooms and pans under its layers. The view lives here, not on the server, which is
// only asked for the pixels in view, through pixels.js.

import { outlinesSwitch } from "./controls.js";
import { find, once, restart, rootIn } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { drawLayers } from "./layers.js";
import { MOST_SCALE, Viewport } from "./viewport.js";
import { html, learn, say } from "./words.js";

/**
 * @typedef {Layers & Extras} Data
 * @typedef {object} Extras
 * @property {string} channel It is new with each photo.
 * @property {[label: string, box: Box][]} stops
 * @property {Box | null} start
 * @property {number} mostTruePixels
 */
/** @typedef {{ image: HTMLImageElement, box: Box, isTrue: boolean }} Part */

const page = () =>
  [
    html`
  <div class="frame" role="img" tabindex="0" aria-keyshortcuts="Plus - 0">
    <canvas></canvas><svg></svg><div class="labels"></div>
  </div>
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
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

class Viewer {
  /** @type {Part | null} */
  preview = null;
  /** @type {Part | null} */
  part = null;
  /** @type {Box | null} */
  asked = null;
  /** @type {Box | null} */
  pendingStart = null;
  channel = "";
  isInUse = false;
  visits = 0;
  timer = 0;

  /**
   * @param {ShadowRoot} parent
   * @param {Data} data
   */
  constructor(parent, data) {
    this.data = data;
    this.view = new Viewport(data.area.slice(2));
    this.root = rootIn(parent, "div", "viewer", page());
    this.frame = this.find(".frame");
    this.svg = find(this.root, "svg", SVGSVGElement);
    this.tones = [...this.root.querySelectorAll("input")].filter(({ type }) => type === "range");
    /** @param {(view: Viewport) => void} action */
    const change = (action) => {
      action(this.view);
      this.isInUse = true;
      this.draw();
    };
    listenForGestures(this.frame, () => this.view, change);
    /** @type {Record<string, (view: Viewport) => void>} */
    const actions = {
      ".in": (view) => view.step(1),
      ".out": (view) => view.step(-1),
      ".all": (view) => view.move({ scale: 0 }),
      ".next": (view) => view.show(this.data.stops[this.visits++ % this.data.stops.length][1]),
      ".reset": () => {
        this.resetTones();
        this.tones[0].focus();
      },
    };
    for (const [button, action] of Object.entries(actions)) {
      this.find(button).onclick = () => change(action);
    }
    this.root.oninput = () => change(() => {});
    new ResizeObserver(() => this.draw()).observe(this.frame);
  }

  /** @param {string} selector */
  find(selector) {
    return find(this.root, selector);
  }

  resetTones() {
    for (const slider of this.tones) slider.value = "0";
  }

  /**
   * New layers keep the view. Another photo starts afresh.
   * @param {Data} data
   */
  update(data) {
    const isNewPhoto = data.channel !== this.channel;
    const hasNewStart = isNewPhoto || `${data.start}` !== `${this.data.start}`;
    [this.data, this.channel] = [data, data.channel];
    this.frame.ariaLabel = data.description;
    this.root.style.setProperty("--aspect", `${data.area[2] / data.area[3]}`);
    if (isNewPhoto) this.open();
    const [svg, labels] = [this.svg, this.find(".labels")];
    for (const layer of [svg, labels]) layer.replaceChildren();
    drawLayers(svg, labels, data);
    this.find(".outlines").hidden = !(data.outline || data.twins?.length || data.frames.length);
    this.find(".next").hidden = !data.stops.length;
    this.pendingStart = hasNewStart ? data.start : this.pendingStart;
    this.draw();
  }

  async open() {
    const { channel, area, photo } = this.data;
    this.view = new Viewport(area.slice(2));
    this.preview = this.part = this.asked = null;
    this.isInUse = false;
    this.visits = 0;
    this.resetTones();
    const image = await decoded(photo);
    if (channel !== this.data.channel) return;
    this.preview = { image, box: area, isTrue: false };
    this.draw();
  }

  /** @param {Pixels} pixels */
  async receive({ channel, box, picture, isTrue }) {
    const image = await decoded(picture);
    if (channel !== this.data.channel || `${box}` !== `${this.asked}`) return;
    this.part = { image, box, isTrue };
    this.draw();
  }

  draw() {
    const { view, frame } = this;
    if (!frame.clientWidth) return;
    view.frameSize = [frame.clientWidth, frame.clientHeight];
    if (this.pendingStart) {
      view.show(this.pendingStart);
      [this.pendingStart, this.isInUse] = [null, true];
    }
    const [left, top] = view.box;
    this.svg.setAttribute("viewBox", view.box.join(" "));
    const onPage = (/** @type {number} */ length) => `${length * view.scale}px`;
    const [x, y, width, height] = [-left, -top, ...view.photoSize].map(onPage);
    Object.assign(this.find(".labels").style, { left: x, top: y, width, height });
    this.drawPhoto();
    this.drawControls();
    clearTimeout(this.timer);
    if (this.isInUse && !this.isTrue) this.timer = setTimeout(() => this.ask(), REST_MS);
  }

  drawPhoto() {
    const canvas = find(this.root, "canvas", HTMLCanvasElement);
    const [left, top] = this.view.box;
    const scale = this.view.scale * devicePixelRatio;
    const onScreen = (/** @type {number} */ length) => Math.round(length * devicePixelRatio);
    [canvas.width, canvas.height] = this.view.frameSize.map(onScreen);
    const context = canvas.getContext("2d");
    if (!context) return;
    context.imageSmoothingQuality = "high";
    context.setTransform(scale, 0, 0, scale, Math.round(-left * scale), Math.round(-top * scale));
    for (const { image, box, isTrue } of [this.preview, this.part].filter(
      (each) => each !== null,
    )) {
      context.imageSmoothingEnabled = !isTrue || scale < 1;
      context.drawImage(image, box[0], box[1], box[2], box[3]);
    }
    const [brightness, contrast] = this.tones.map((slider) => 2 ** slider.valueAsNumber);
    canvas.style.filter = `brightness(${brightness}) contrast(${contrast})`;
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
    this.find(".next").textContent = data.stops[this.visits % data.stops.length]?.[0];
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
    return this.part?.isTrue && covers(this.part.box, this.view.pixelsInView());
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

/** @param {Component<Data>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const viewer = once(parentElement, "viewer", () => new Viewer(parentElement, data));
  viewer.update(data);
  const listening = restart(parentElement, "listening");
  addEventListener("pixelssent", ({ detail }) => viewer.receive(detail), {
    signal: listening.signal,
  });
  return () => listening.abort();
}
