// Hands a file that is pasted or dropped anywhere to one of the page's own uploaders.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { find, findAll, reached } from "./dom.js";
import { hideNotice, tell } from "./notices.js";
import { say } from "./words.js";

const ADDRESS = /^\s*(https?:\/\/|www\.|data:image\/|blob:|file:\/\/)\S+\s*$/i;
const TEXT_FIELD =
  "textarea, [contenteditable=true], input:not([type=file], [type=checkbox], [type=radio], [type=range])";
const CURRENT_PHOTO = "[class*=st-key-uploader_]";
const SECOND_COPY = "[class*=st-key-second_copy_]";
const NEAR = 64; // A drop this close to an uploader, or to the fold that holds it, is meant for it.
const FRESH_MS = 5_000; // a file that the browser has just made out of copied pixels

/** @typedef {{ clientX: number, clientY: number }} Place */

/** @param {HTMLElement} uploader */
const inputOf = (uploader) => find(uploader, "input[type=file]", HTMLInputElement);

/**
 * @param {HTMLElement} uploader
 * @param {Place} place
 */
function distance(uploader, { clientX, clientY }) {
  const { left, right, top, bottom } = (
    uploader.closest("details") ?? uploader
  ).getBoundingClientRect();
  return Math.hypot(
    Math.max(left - clientX, 0, clientX - right),
    Math.max(top - clientY, 0, clientY - bottom),
  );
}

/**
 * @param {number} count How many files have come.
 * @param {Place} pointer
 * @param {boolean} isAimed Whether they were dropped there, and not pasted.
 */
function chooseUploader(count, pointer, isAimed) {
  const uploaders = findAll(document, STREAMLIT.uploader)
    .filter((each) => (each.closest("details") ?? each).offsetParent && !inputOf(each).disabled)
    .sort((first, second) => distance(first, pointer) - distance(second, pointer));
  const unfolded = uploaders.filter((each) => !each.closest("details:not([open])"));
  /** @param {HTMLElement} each */
  const reach = (each) => (each.closest(CURRENT_PHOTO) ? 0 : NEAR);
  return (
    uploaders.find((each) => isAimed && distance(each, pointer) <= reach(each)) ??
    unfolded.find((each) => each.contains(document.activeElement)) ??
    unfolded.find((each) => each.closest(SECOND_COPY)) ??
    unfolded.find((each) => count > 1 && inputOf(each).multiple) ??
    unfolded.find((each) => each.closest(CURRENT_PHOTO)) ??
    unfolded[0]
  );
}

/**
 * @param {DataTransfer} transfer
 * @param {HTMLElement | undefined} uploader
 * @returns {string} What the visitor must know of it, if anything.
 */
function deliver(transfer, uploader) {
  if (!uploader) return say("widgets-drop-no-uploader");
  const input = inputOf(uploader);
  const hasFolder = [...transfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  if (hasFolder && (!input.multiple || uploader.closest(`${CURRENT_PHOTO}, ${SECOND_COPY}`))) {
    return say("widgets-drop-folder");
  }
  uploader.closest("details:not([open])")?.querySelector("summary")?.click();
  // The server sees what was typed in a field only when that loses the focus.
  for (const field of findAll(document, `:is(${TEXT_FIELD}):focus`)) field.blur();
  if (hasFolder) {
    // The uploader itself looks into folders, but only into dropped ones.
    input.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer: transfer }));
    return "";
  }
  const files = [...transfer.files];
  const taken = new DataTransfer();
  for (const file of input.multiple ? files : files.slice(0, 1)) taken.items.add(file);
  const isCut = taken.files.length < files.length;
  input.files = taken.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  return isCut ? say("widgets-drop-only-first") : "";
}

/** @param {string} news */
const report = (news) => (news ? tell(news) : hideNotice("news"));

/** @param {boolean} isOn */
const highlight = (isOn) => document.body.classList.toggle("file-overhead", isOn);

/**
 * Left to itself, the browser would leave the app to show the file or to follow the link.
 * @param {DragEvent} event
 */
function takeOver(event) {
  const types = (event.isTrusted && event.dataTransfer?.types) || [];
  const isLink = types.includes("text/uri-list") && !reached(event, TEXT_FIELD);
  if (!types.includes("Files") && !isLink) return null;
  event.preventDefault();
  event.stopPropagation();
  return event.dataTransfer;
}

export function takeFilesAnywhere() {
  /**
   * @template {keyof DocumentEventMap} Name
   * @param {Name} name
   * @param {(event: DocumentEventMap[Name]) => void} listener
   */
  const on = (name, listener) => document.addEventListener(name, listener, { capture: true });
  /** @type {Place} */
  let pointer = { clientX: 0, clientY: 0 };
  let isFromPage = false;

  on("pointermove", (event) => {
    pointer = event;
    isFromPage = false; // no pointer events come during a drag, and its source may be gone
    highlight(false);
  });

  on("paste", (event) => {
    const transfer = event.clipboardData;
    if (!transfer) return;
    const [[file], text] = [transfer.files, transfer.getData("text/plain")];
    const isTyping = reached(event, TEXT_FIELD);
    // Office programs copy a picture of the text along with it. A file manager adds the file's name.
    if (isTyping && !(file && (!text.trim() || text.includes(file.name)))) return;
    if (file) {
      event.preventDefault();
      const isCopy = Date.now() - file.lastModified < FRESH_MS;
      const news = deliver(transfer, chooseUploader(transfer.files.length, pointer, false));
      report(news || (isCopy ? say("widgets-paste-copied") : ""));
    } else if (ADDRESS.test(text)) {
      tell(say("widgets-paste-address"));
    }
  });

  on("dragstart", () => {
    isFromPage = true;
  });
  on("dragend", () => {
    isFromPage = false;
  });
  on("dragenter", takeOver);
  on("dragover", (event) => takeOver(event) && highlight(!isFromPage));
  on("dragleave", (event) => event.relatedTarget || highlight(false));
  on("drop", (event) => {
    highlight(false);
    const transfer = takeOver(event);
    if (!transfer || isFromPage) return;
    const count = transfer.files.length;
    if (count) report(deliver(transfer, chooseUploader(count, event, true)));
    else tell(say("widgets-paste-address"));
  });
}
