// A photo that zooms and pans under its layers. The view lives here, not on the server, which is
// only asked for the pixels in view, through pixels.js.

const PAGE = `
  <div class="frame" role="img" tabindex="0" aria-keyshortcuts="Plus - 0">
    <canvas></canvas><svg></svg><div class="labels"></div>
  </div>
  <div class="controls">
    <button class="out" aria-label="Zoom out" title="Zoom out (−)">−</button>
    <button class="in" aria-label="Zoom in" title="Zoom in (+)">+</button>
    <button class="all" title="Show the whole photo (0)">Fit</button>
    <button class="next"></button>
    <label class="outlines"><input type="checkbox" checked>Outlines</label>
    <span role="status"></span>
  </div>
  <div class="controls">
    <label class="tone">Brightness<input type="range" min="-2" max="3" step="0.1" value="0"></label>
    <label class="tone">Contrast<input type="range" min="-1" max="3" step="0.1" value="0"></label>
    <button class="reset" hidden>Reset</button>
  </div>`;
const REST_MS = 120; // how long the view must stand still before its pixels are asked for
const MARGIN = 0.5;

const areaOf = ([, , width, height]) => width * height;
const covers = (outer, inner) =>
  [0, 1].every(
    (axis) =>
      outer[axis] <= inner[axis] && outer[axis] + outer[axis + 2] >= inner[axis] + inner[axis + 2],
  );

async function decoded(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

class Viewer {
  constructor(parent) {
    this.root = add(parent, "div", { class: "viewer" });
    this.root.innerHTML = PAGE;
    this.frame = this.find(".frame");
    this.tones = [...this.root.querySelectorAll(".tone input")];
    const change = (action) => {
      action(this.view);
      this.isInUse = true;
      this.draw();
    };
    listenForGestures(this.frame, () => this.view, change);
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

  find(selector) {
    return this.root.querySelector(selector);
  }

  resetTones() {
    for (const slider of this.tones) slider.value = 0;
  }

  // New layers keep the view. Another photo starts afresh.
  update(data) {
    const isNewPhoto = data.channel !== this.data?.channel;
    const hasNewStart = isNewPhoto || `${data.start}` !== `${this.data.start}`;
    this.data = data;
    this.frame.ariaLabel = data.description;
    this.root.style.setProperty("--aspect", data.area[2] / data.area[3]);
    if (isNewPhoto) this.open();
    const [svg, labels] = [this.find("svg"), this.find(".labels")];
    for (const layer of [svg, labels]) layer.replaceChildren();
    drawLayers(svg, labels, data);
    this.find(".outlines").hidden = !(data.outline || data.twins.length || data.frames.length);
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
    this.preview = { image, box: area };
    this.draw();
  }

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
    this.find("svg").setAttribute("viewBox", view.box.join(" "));
    const onPage = (length) => `${length * view.scale}px`;
    const [x, y, width, height] = [-left, -top, ...view.photoSize].map(onPage);
    Object.assign(this.find(".labels").style, { left: x, top: y, width, height });
    this.drawPhoto();
    this.drawControls();
    clearTimeout(this.timer);
    if (this.isInUse && !this.isTrue) this.timer = setTimeout(() => this.ask(), REST_MS);
  }

  drawPhoto() {
    const canvas = this.find("canvas");
    const [left, top] = this.view.box;
    const scale = this.view.scale * devicePixelRatio;
    const onScreen = (length) => Math.round(length * devicePixelRatio);
    [canvas.width, canvas.height] = this.view.frameSize.map(onScreen);
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.setTransform(scale, 0, 0, scale, Math.round(-left * scale), Math.round(-top * scale));
    for (const { image, box, isTrue } of [this.preview, this.part].filter(Boolean)) {
      context.imageSmoothingEnabled = !isTrue || scale < 1;
      context.drawImage(image, ...box);
    }
    const [brightness, contrast] = this.tones.map((slider) => 2 ** slider.value);
    canvas.style.filter = `brightness(${brightness}) contrast(${contrast})`;
  }

  drawControls() {
    const { view, data } = this;
    this.root.classList.toggle("zoomed", view.isZoomed);
    this.root.classList.toggle("bare", !this.find(".outlines input").checked);
    this.find(".in").ariaDisabled = view.scale >= MOST_SCALE;
    this.find(".out").ariaDisabled = this.find(".all").ariaDisabled = !view.isZoomed;
    this.find(".reset").hidden = this.tones.every((slider) => slider.value === "0");
    this.find(".next").textContent = data.stops[this.visits % data.stops.length]?.[0];
    const pixels = this.isTrue ? "true pixels" : this.canBeTrue ? "fetching pixels…" : "reduced";
    const zoom = `${Number(view.scale.toPrecision(2))}×, ${pixels}`;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const hint = isTouch ? "Two fingers zoom and move" : "Click it, and the wheel zooms";
    const status = this.find("[role=status]");
    const text = this.isInUse ? zoom : hint;
    if (status.textContent !== text) status.textContent = text;
  }

  get canBeTrue() {
    return areaOf(this.view.pixelsInView()) <= this.data.mostTruePixels;
  }

  get isTrue() {
    return Boolean(this.part?.isTrue) && covers(this.part.box, this.view.pixelsInView());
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

export default function ({ data, parentElement }) {
  const viewer = (parentElement.viewer ??= new Viewer(parentElement));
  viewer.update(data);
  viewer.listener ??= ({ detail }) => viewer.receive(detail);
  addEventListener("pixelssent", viewer.listener);
  return () => removeEventListener("pixelssent", viewer.listener);
}
