// Sets each region's number where it hides least. A number keeps its size at every zoom, so the
// best place changes with the view. Boxes are in the page's pixels, from the corner of the labels.

import { findAll } from "./dom.js";
import { clamp } from "./moving.js";

const REACH = 16; // from a number's middle to its edge, and a gap
const SHIFTS = [0, -1, 1, -2, 2].map((steps) => 2 * REACH * steps);
// What it costs to lie on each thing, in pixels of a move away from the region.
const COSTS = { number: 10_000, region: 1000, tag: 100, largeRegion: 50 };

/**
 * @param {Box} one
 * @param {Box} other
 */
const meet = (one, other) =>
  [0, 1].every(
    (axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2],
  );

/** @param {Point} middle */
const badgeAt = ([x, y]) => [x - REACH + 1, y - REACH + 1, 2 * REACH - 2, 2 * REACH - 2];

/**
 * Places in the frame round a region, each with its cost. Only the top is sure to touch the outline.
 * @param {Box} region
 * @param {number} topX
 * @param {Box} frame
 */
function placesRound([left, top, width, height], topX, frame) {
  const sides = [
    [topX, top - REACH],
    [left + width / 2, top + height + REACH],
    [left - REACH, top + height / 2],
    [left + width + REACH, top + height / 2],
  ];
  return sides.flatMap((side, rank) =>
    SHIFTS.flatMap((across) => SHIFTS.map((down) => [across, down])).map((shift) => {
      const at = side.map((value, axis) =>
        clamp(value + shift[axis], frame[axis] + REACH, frame[axis] + frame[axis + 2] - REACH),
      );
      return { at, cost: 5 * rank + Math.hypot(at[0] - side[0], at[1] - side[1]) };
    }),
  );
}

/**
 * A number that had to stand off gets a line to its region.
 * @param {HTMLElement} badge
 * @param {Point} at
 * @param {Box} region
 */
function setDown({ style }, at, region) {
  const [x, y] = at.map(
    (value, axis) => clamp(value, region[axis], region[axis] + region[axis + 2]) - value,
  );
  const distance = Math.hypot(x, y);
  Object.assign(style, { left: `${at[0]}px`, top: `${at[1]}px` });
  style.setProperty("--distance", `${distance > 1.5 * REACH ? distance : 0}px`);
  style.setProperty("--bearing", `${Math.atan2(y, x)}rad`);
}

/**
 * @param {HTMLElement} labels It covers `area`.
 * @param {HTMLElement} frame
 * @param {Zoomable} data
 */
export function placeNumbers(labels, frame, { area, numbers, twins = [], stops }) {
  const corner = labels.getBoundingClientRect();
  /** @param {Element} element */
  const boxOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x - corner.x, y - corner.y, width, height];
  };
  /** @param {Box} box */
  const onPage = ([x, y, ...size]) =>
    [x - area[0], y - area[1], ...size].map((length) => (length * corner.width) / area[2]);
  const regions = new Map(stops.map(([number, , box]) => [number, onPage(box)]));
  const taken = [...regions.values()].map((box) => {
    const isLarge = Math.min(box[2], box[3]) > 4 * REACH; // Much of its box may lie outside it.
    return { box, cost: isLarge ? COSTS.largeRegion : COSTS.region };
  });
  // A panel's tag lies inside the panel, where it gives way to a small region.
  for (const tag of findAll(labels, ".tag")) {
    const box = boxOf(tag);
    const givesWay =
      tag.matches(".panel") && taken.some((it) => it.cost === COSTS.region && meet(it.box, box));
    tag.style.opacity = givesWay ? "0" : "";
    if (!givesWay) taken.push({ box, cost: COSTS.tag });
  }
  const [inView, badges] = [boxOf(frame), findAll(labels, ".number")];
  for (const [index, [number, x, y]] of [
    ...numbers,
    ...twins.flatMap((each) => each[3]),
  ].entries()) {
    const top = onPage([x, y, 0, 0]);
    const region = regions.get(number) ?? top;
    badges[index].hidden = !meet(region, inView);
    if (badges[index].hidden) continue;
    const avoided = [...taken, { box: region, cost: COSTS.region }];
    const { at } = placesRound(region, top[0], inView)
      .map(({ at, cost }) => {
        const hidden = avoided.filter(({ box }) => meet(box, badgeAt(at)));
        return { at, cost: hidden.reduce((sum, each) => sum + each.cost, cost) };
      })
      .reduce((best, each) => (each.cost < best.cost ? each : best));
    setDown(badges[index], at, region);
    taken.push({ box: badgeAt(at), cost: COSTS.number });
  }
}
