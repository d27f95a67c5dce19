// What a tab keeps over a reload. A browser may have no room left, or deny storage, as some do in
// another site's frame. Things then last only as long as the page.

import { once } from "./dom.js";

/** @type {Map<string, string>} */
const onThisPage = once(window, "stored", () => new Map());

/** @param {string} name */
export function stored(name) {
  try {
    return onThisPage.get(name) ?? sessionStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function store(name, text) {
  onThisPage.set(name, text);
  try {
    sessionStorage.setItem(name, text);
  } catch {}
}
