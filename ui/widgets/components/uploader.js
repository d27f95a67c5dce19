// Watches Streamlit's uploaders, which forget a failed file, and drop one that is still on its way
// when the page changes.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { find, findAll, once, reached, watchPage } from "./dom.js";
import { hideNotice, showNotice } from "./notices.js";
import { learn, say } from "./words.js";

const LEAVES_PAGE = `${STREAMLIT.pageLink}, [data-leaves-page]`;
const REPEAT_MS = 3_000;

/** @typedef {{ id: string, name: string, kind: string }} Failure */
/** @typedef {{ unheard: Failure[], report: () => void }} Inbox */

/**
 * Streamlit's message gives the cause away by a size or an HTTP status.
 * @param {HTMLElement} chip
 * @returns {Failure}
 */
function failureOf(chip) {
  const name = find(chip, STREAMLIT.fileName).title;
  const message = find(chip, "[role=alert]").textContent;
  const large = /\.zip$/i.test(name) ? "large_zip" : "large";
  const kind = /\d[MG]B/.test(message) ? large : (message.match(/\b(403|413)\b/)?.[0] ?? "broken");
  return { id: Math.random().toString(36), name, kind };
}

const isUploading = () => Boolean(document.querySelector(STREAMLIT.fileOnItsWay));

function watchUploaders() {
  /** @type {Map<string, Inbox>} */
  const inboxes = new Map();
  const noted = new WeakSet();
  /** @type {HTMLElement | null} */
  let heldBack = null;

  /** @param {Event} event */
  function hold(event) {
    const way = reached(event, LEAVES_PAGE);
    if (!way || !isUploading()) return;
    event.preventDefault();
    event.stopPropagation();
    heldBack = way;
    showNotice("holding", say("widgets-upload-holding"));
  }

  function look() {
    for (const [key, inbox] of inboxes) {
      const failed = findAll(document, `[class*=st-key-${key}_] ${STREAMLIT.failedFile}`);
      const fresh = failed.filter((chip) => !noted.has(chip));
      for (const chip of fresh) {
        noted.add(chip);
        inbox.unheard.push(failureOf(chip));
        find(chip, STREAMLIT.removeFile).click();
      }
      if (fresh.length) inbox.report();
    }
    if (heldBack && !isUploading()) {
      hideNotice("holding");
      heldBack.click();
      heldBack = null;
    }
  }

  addEventListener("click", hold, { capture: true });
  addEventListener("beforeunload", (event) => {
    if (isUploading()) event.preventDefault();
  });
  watchPage(look, ["aria-invalid"]);
  setInterval(() => {
    for (const inbox of inboxes.values()) inbox.report();
  }, REPEAT_MS);
  return inboxes;
}

/** @param {Component<{ inbox: string, heard: string[] }>} component */
export default function ({ data, parentElement, setTriggerValue }) {
  learn(data);
  const inboxes = once(window, "inboxes", watchUploaders);
  const earlier = inboxes.get(data.inbox)?.unheard ?? [];
  const unheard = earlier.filter(({ id }) => !data.heard.includes(id));
  function report() {
    if (unheard.length && parentElement.isConnected) setTriggerValue("failures", unheard);
  }
  inboxes.set(data.inbox, { unheard, report });
}
