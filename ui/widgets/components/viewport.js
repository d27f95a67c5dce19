// Which part of a photo a frame shows. Boxes are [left, top, width, height] in the photo's pixels.

import { clamp } from "./moving.js";

export const MOST_SCALE = 16;

export class Viewport {
  // How many pixels of the page one of the photo's takes. It is held to at least `fit`.
  #scale = 0;
  #centre = [0, 0];
  frameSize = [1, 1];

  /** @param {number[]} photoSize */
  constructor(photoSize) {
    this.photoSize = photoSize;
  }

  get fit() {
    return Math.min(...this.frameSize.map((length, axis) => length / this.photoSize[axis]));
  }

  get scale() {
    return Math.max(this.#scale, this.fit);
  }

  get isZoomed() {
    return this.scale > this.fit;
  }

  // It reaches past the photo where that does not fill the frame.
  get box() {
    const size = this.frameSize.map((length) => length / this.scale);
    const corner = size.map((length, axis) => {
      const spare = this.photoSize[axis] - length;
      return spare > 0 ? clamp(this.#centre[axis] - length / 2, 0, spare) : spare / 2;
    });
    return [...corner, ...size];
  }

  // The whole pixels in view, and `margin` times as many again on each side.
  pixelsInView(margin = 0) {
    const box = this.box;
    const [left, right, top, bottom] = this.photoSize.flatMap((end, axis) => [
      Math.max(Math.floor(box[axis] - margin * box[axis + 2]), 0),
      Math.min(Math.ceil(box[axis] + (1 + margin) * box[axis + 2]), end),
    ]);
    return [left, top, right - left, bottom - top];
  }

  // `by` and `about` are in the page's pixels. What lies at `about` from the middle stays there.
  move({ by = [0, 0], scale = this.scale, about = [0, 0] }) {
    const [box, before] = [this.box, this.scale];
    this.#scale = scale > this.fit ? Math.min(scale, MOST_SCALE) : 0;
    this.#centre = about.map(
      (offset, axis) =>
        box[axis] + box[axis + 2] / 2 + (offset + by[axis]) / before - offset / this.scale,
    );
  }

  /**
   * To the next power of two, so that each of the photo's pixels gets the same room.
   * @param {number} direction
   * @param {Point} [about]
   */
  step(direction, about) {
    const power = Math.log2(this.scale);
    const next = direction > 0 ? Math.floor(power + 0.2) + 1 : Math.ceil(power - 0.2) - 1;
    this.move({ scale: 2 ** next, about });
  }

  /** @param {Box} box It takes `share` of the frame's width or height. */
  show([left, top, width, height], share = 1) {
    const snug = Math.min(this.frameSize[0] / width, this.frameSize[1] / height);
    this.#scale = Math.min(share * snug, MOST_SCALE);
    this.#centre = [left + width / 2, top + height / 2];
  }
}
