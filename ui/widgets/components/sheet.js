// One photo in a frame: its preview, and over that the part of it that was last fetched.

import { find } from "./dom.js";

/** @import { Viewport } from "./viewport.js" */

export class Sheet {
  /** @type {{ image: HTMLImageElement, box: Box } | null} */
  preview = null;
  /**
   * It is an element of its own, since a canvas cannot draw in perspective.
   * @type {{ image: HTMLImageElement, toPlane: DOMMatrix } | null}
   */
  part = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.canvas = find(element, "canvas", HTMLCanvasElement);
  }

  clear() {
    this.preview = null;
    this.hold(null, null);
  }

  /**
   * @param {HTMLImageElement | null} image
   * @param {Part | null} part
   */
  hold(image, part) {
    this.part?.image.remove();
    this.part = null;
    if (!image || !part) return;
    const [, [width, height], [[a, c, x], [b, d, y], [p, q, w]]] = part;
    const toPlane = new DOMMatrix([a, b, 0, p, c, d, 0, q, 0, 0, 1, 0, x, y, 0, w]);
    this.part = { image, toPlane };
    this.canvas.after(Object.assign(image, { width, height }));
  }

  /**
   * @param {Viewport} view
   * @param {string} filter
   * @param {boolean} isTrue Whether the part holds the file's own pixels.
   */
  draw(view, filter, isTrue) {
    const { canvas, preview, part } = this;
    const onScreen = (/** @type {number} */ length) => Math.round(length * devicePixelRatio);
    const scale = view.scale * devicePixelRatio;
    const [x, y] = view.box.map((value) => onScreen(-value * view.scale));
    const toScreen = new DOMMatrix([scale, 0, 0, scale, x, y]);
    [canvas.width, canvas.height] = view.frameSize.map(onScreen);
    canvas.style.filter = filter;
    const context = canvas.getContext("2d");
    if (context && preview) {
      const { image, box } = preview;
      context.imageSmoothingQuality = "high";
      context.setTransform(toScreen);
      context.drawImage(image, box[0], box[1], box[2], box[3]);
    }
    if (!part) return;
    const toPage = new DOMMatrix().scale(1 / devicePixelRatio).multiply(toScreen);
    Object.assign(part.image.style, {
      filter,
      transform: `${toPage.multiply(part.toPlane)}`,
      imageRendering: isTrue && scale >= 1 ? "pixelated" : "auto",
    });
  }
}
