// Saves a report once, and leaves a link for browsers that save only on a click.

import { find, rootIn } from "./dom.js";
import { store, stored } from "./storage.js";
import { html, learn, say } from "./words.js";

const SAVED = "splicecheck-saved-report";

/** @param {Component<{ id: string, page: string, name: string }>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const line = rootIn(parentElement, "p", "saved");
  line.role = "status";
  line.innerHTML = html`${say("widgets-report-saved")} <a>${say("widgets-report-again")}</a>`;
  const link = find(line, "a", HTMLAnchorElement);
  const address = URL.createObjectURL(new Blob([data.page], { type: "text/html" }));
  link.href = address;
  link.download = data.name;
  // The server offers the file in every run, and again after a reload or a page switch.
  if (stored(SAVED) !== data.id) {
    store(SAVED, data.id);
    link.click();
  }
  return () => URL.revokeObjectURL(address);
}
