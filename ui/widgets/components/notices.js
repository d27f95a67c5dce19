// Notices at the foot of the window, which stay in view however far the page has scrolled.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { find, once } from "./dom.js";
import { say } from "./words.js";

const NOTICE_MS = 20_000;

/** @param {string} topic */
export function hideNotice(topic) {
  document.querySelector(`.notice[data-topic=${topic}]`)?.remove();
}

/**
 * It stands until it is hidden, or another on its topic comes.
 * @param {string} topic
 * @param {string} text
 */
export function showNotice(topic, text) {
  hideNotice(topic);
  const stack = once(window, "notices", () => document.createElement("div"));
  stack.className = "notices";
  if (!stack.isConnected) find(document, STREAMLIT.app).append(stack);
  const notice = stack.appendChild(document.createElement("div"));
  Object.assign(notice, { className: "notice", role: "alert", textContent: text });
  notice.dataset.topic = topic;
  return notice;
}

/**
 * News of what the visitor has just done, which goes by itself.
 * @param {string} text
 */
export function tell(text) {
  const notice = showNotice("news", text);
  const close = notice.appendChild(document.createElement("button"));
  close.textContent = say("widgets-ok");
  close.onclick = () => notice.remove();
  setTimeout(() => notice.remove(), NOTICE_MS);
}
