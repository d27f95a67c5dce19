// Remembers the secret of this tab's work and a copy of its notes. After a reload or a lost
// connection it shows them to the server, in a claim: see ui/session/claims.py.
//
// Streamlit sends a text only when its field loses the focus, and drops it if the page changes at
// that moment. So each keystroke is kept here as a draft, and a claim delivers what went astray.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { once, setCookie, watchPage } from "./dom.js";
import { store, stored } from "./storage.js";
import { textOf } from "./texts.js";

const ENTRY = "splicecheck-work";

/** @typedef {Record<string, Record<string, string>>} Drafts By the file's hash, and the field. */
/**
 * @typedef {object} Memo
 * @property {string} secret
 * @property {boolean} hasWork
 * @property {Record<string, { texts: Record<string, string> }>} notes
 * @property {Drafts} [drafts]
 * @property {boolean} [hasLeft]
 */

const newId = () => Math.random().toString(36);

class Tab {
  /** @type {Memo | null} */
  memo = JSON.parse(stored(ENTRY) ?? "null");
  hasLeft = Boolean(this.memo?.hasLeft);
  claimId = this.memo ? newId() : null;
  /** @type {Drafts} Those that went with the last claim. */
  claimed = this.memo?.drafts ?? {};
  /** @type {Set<Element>} The fields on the page that have been typed in. */
  typedIn = new Set();
  /** @type {(claim: object) => void} */
  send = () => {};

  constructor() {
    this.save();
    addEventListener("pagehide", () => this.save(true));
    addEventListener("pageshow", () => this.save());
    addEventListener("input", (event) => this.keepDraft(event));
    // Streamlit leaves the old page standing, although the server may have dropped its session.
    let wasConnected = true;
    watchPage(() => {
      const isConnected = Boolean(document.querySelector(STREAMLIT.connected));
      const gone = [...this.typedIn].filter((field) => !field.isConnected);
      for (const field of gone) this.typedIn.delete(field);
      const isAstray = gone.length && Object.keys(this.memo?.drafts ?? {}).length;
      if (isAstray || (isConnected && !wasConnected)) this.claim(newId());
      wasConnected = isConnected;
    });
  }

  save(hasLeft = false) {
    if (this.memo) store(ENTRY, JSON.stringify({ ...this.memo, hasLeft }));
  }

  /** @param {Event} event */
  keepDraft(event) {
    const text = textOf(event);
    if (!this.memo || !text) return;
    const drafts = this.memo.drafts ?? {};
    const typed = { ...drafts[text.file], [text.field]: text.input.value };
    this.memo.drafts = { ...drafts, [text.file]: typed };
    this.typedIn.add(text.input);
    this.save();
  }

  claim(id = this.claimId ?? newId()) {
    if (id !== this.claimId) this.claimed = this.memo?.drafts ?? {};
    this.claimId = id;
    this.send({ id, hasLeft: this.hasLeft, memo: this.memo });
  }

  /**
   * Takes the server's memo, and keeps the drafts that it has not seen.
   * @param {Memo} memo
   */
  remember(memo) {
    /** @type {Drafts} */
    const drafts = {};
    for (const [file, typed] of Object.entries(this.memo?.drafts ?? {})) {
      const unseen = Object.entries(typed).filter(
        ([field, text]) =>
          text !== this.claimed[file]?.[field] && text !== (memo.notes[file]?.texts[field] ?? ""),
      );
      if (unseen.length) drafts[file] = Object.fromEntries(unseen);
    }
    [this.memo, this.claimed, this.hasLeft] = [{ ...memo, drafts }, {}, false];
    this.save();
  }
}

/** @param {Component<{ memo: Memo, heard: string | null, asking: boolean, cookie: string }>} component */
export default function ({ data, setTriggerValue }) {
  const tab = once(window, "tab", () => new Tab());
  tab.send = (claim) => setTriggerValue("claim", claim);
  if (data.asking || data.heard !== tab.claimId) return tab.claim();
  tab.remember(data.memo);
  if (data.memo.hasWork) setCookie(`${data.cookie}=1`);
}
