// The Triage list. It is one stop for Tab, and the arrow keys move from row to row.

import { find, findAll, once, reached, rootIn } from "./dom.js";
import { html, learn, say } from "./words.js";

/**
 * @typedef {Record<"key" | "kind" | typeof TEXTS[number], string> & Marks} Row
 * @typedef {object} Marks
 * @property {string | null} thumbnail
 * @property {boolean} isLesserCopy
 * @property {boolean} differs
 * @property {boolean} wasOpened
 * @property {boolean} isDone
 * @property {boolean} canBeDone
 */

const emptyTable = () => html`
  <thead><tr>
    <th>${say("widgets-triage-file")}</th>
    <th>${say("widgets-triage-finding")}</th>
    <th>${say("widgets-triage-why")}</th>
  </tr></thead>
  <tbody></tbody>`;
const emptyRow = () => html`
  <td class="file"><div>
    <span class="thumbnail"><img alt=""></span>
    <span><button class="name" data-leaves-page></button><small class="folder"></small></span>
  </div></td>
  <td class="finding">
    <b class="verdict"></b>
    <label class="done"><input type="checkbox"> ${say("triage-done")}</label>
    <small class="opened">${say("widgets-triage-opened")}</small>
  </td>
  <td class="why">
    <p class="decision"></p><p class="reason"></p><p class="copy"></p><p class="ownNotes"></p>
    <button class="compare" data-leaves-page>${say("widgets-triage-compare")}</button>
  </td>`;
const TEXTS = /** @type {const} */ ([
  "name",
  "folder",
  "verdict",
  "decision",
  "reason",
  "copy",
  "ownNotes",
]);

/**
 * @param {Row} row
 * @param {(key: string, compare: boolean) => void} choose
 * @param {(key: string, isDone: boolean) => void} tick
 */
function drawRow(row, choose, tick) {
  const line = document.createElement("tr");
  line.innerHTML = emptyRow();
  /** @param {string} name */
  const part = (name) => find(line, `.${name}`);
  for (const name of TEXTS) part(name).textContent = row[name];
  line.dataset.key = row.key;
  line.className = row.kind;
  line.classList.toggle("lesser", row.isLesserCopy);
  line.classList.toggle("differs", row.differs);
  if (row.thumbnail) find(line, "img", HTMLImageElement).src = row.thumbnail;
  if (!row.wasOpened) part("opened").remove();

  const box = find(line, "input", HTMLInputElement);
  box.checked = row.isDone;
  box.ariaLabel = `${say("triage-done")}: ${row.name}`;
  box.onchange = () => tick(row.key, box.checked);
  if (!row.canBeDone) part("done").remove();

  const [name, compare] = [part("name"), part("compare")];
  name.setAttribute("aria-label", `${row.name}: ${row.verdict}`);
  if (row.thumbnail) {
    name.onclick = () => choose(row.key, false);
    line.onclick = (event) => {
      if (!reached(event, "button, label") && !getSelection()?.toString()) name.click();
    };
  } else {
    name.setAttribute("aria-disabled", "true");
    name.removeAttribute("data-leaves-page");
  }
  compare.onclick = () => choose(row.key, true);
  if (!row.isLesserCopy) compare.remove();
  return line;
}

/**
 * @param {HTMLElement} body
 * @param {HTMLElement | undefined} line
 */
function makeTabStop(body, line) {
  for (const button of findAll(body, "button, input")) {
    button.tabIndex = line?.contains(button) ? 0 : -1;
  }
}

/** @param {KeyboardEvent} event */
function move(event) {
  const line = reached(event, "tr");
  if (!line) return;
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (event.code === "KeyD" && isPlain) line.querySelector("input")?.click();
  const next = {
    ArrowUp: line.previousElementSibling,
    ArrowDown: line.nextElementSibling,
    Home: line.parentElement?.firstElementChild,
    End: line.parentElement?.lastElementChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  find(next, ".name").focus();
}

/** @param {Component<{ rows: Row[], place: string | null, isGrouped: boolean }>} component */
export default function ({ data, parentElement, setTriggerValue }) {
  learn(data);
  const isArriving = !parentElement.querySelector("table");
  const table = rootIn(parentElement, "table", "list", emptyTable());
  table.ariaLabel = say("widgets-triage-list");
  const body = find(table, "tbody", HTMLTableSectionElement);
  const focused = parentElement.activeElement?.closest("tr")?.dataset.key;
  /** @type {(key: string, compare: boolean) => void} */
  const choose = (key, compare) => setTriggerValue("chosen", { key, compare });
  // Each message holds all the ticks that the server has yet to show, since a later one replaces it.
  const ticks = once(table, "ticks", () => /** @type {Record<string, boolean>} */ ({}));
  for (const row of data.rows) {
    if (ticks[row.key] === row.isDone) delete ticks[row.key];
    row.isDone = ticks[row.key] ?? row.isDone;
  }
  /** @type {(key: string, isDone: boolean) => void} */
  const tick = (key, isDone) => {
    ticks[key] = isDone;
    setTriggerValue("ticks", { ...ticks });
  };
  const focusedAt = [...body.rows].findIndex((line) => line.dataset.key === focused);
  body.replaceChildren(...data.rows.map((row) => drawRow(row, choose, tick)));
  table.classList.toggle("grouped", data.isGrouped);
  body.onkeydown = move;
  if (isArriving) {
    body.addEventListener("focusin", (event) => makeTabStop(body, reached(event, "tr")));
  }

  /** @param {string | null | undefined} key */
  const lineOf = (key) => [...body.rows].find((line) => line.dataset.key === key);
  const place = lineOf(data.place);
  place?.setAttribute("aria-current", "true");
  // A row that was ticked off may be hidden now, and the one in its place takes the focus.
  const successor = body.rows[Math.min(focusedAt, body.rows.length - 1)];
  const current = lineOf(focused) ?? successor ?? (isArriving ? place : null);
  makeTabStop(body, current ?? place ?? body.rows[0]);
  if (current) find(current, ".name").focus({ preventScroll: true });
  if (isArriving) place?.scrollIntoView({ block: "center" });
}
