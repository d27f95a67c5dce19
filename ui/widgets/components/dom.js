// Finding elements, and keeping things from one run of a script to the next.

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function find(root, selector, kind) {
  const found = root.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(selector);
  return /** @type {T} */ (found);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export const findAll = (root, selector) =>
  [...root.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/**
 * The innermost element of this kind that the event came through, in a shadow tree too.
 * @param {Event} event
 * @param {string} selector
 */
export const reached = (event, selector) =>
  event
    .composedPath()
    .filter((each) => each instanceof HTMLElement)
    .find((each) => each.matches(selector));

/**
 * A script runs again for new data, and is loaded anew on another page. This makes a thing once
 * for as long as its owner lives.
 * @template T
 * @param {object} owner
 * @param {string} name
 * @param {() => T} make
 * @returns {T}
 */
export function once(owner, name, make) {
  const key = Symbol.for(`splicecheck.${name}`);
  if (!(key in owner)) Reflect.set(owner, key, make());
  return Reflect.get(owner, key);
}

/**
 * Ends what the last run under this name set up. It answers with the signal for this run's end.
 * @param {object} owner
 * @param {string} name
 */
export function restart(owner, name) {
  const last = once(owner, name, () => ({ run: new AbortController() }));
  last.run.abort();
  last.run = new AbortController();
  return last.run;
}

/**
 * A component's element, filled with `html` the first time.
 * @param {ShadowRoot} parent
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 */
export const rootIn = (parent, tag, className, html = "") =>
  once(parent, "root", () =>
    parent.appendChild(Object.assign(document.createElement(tag), { className, innerHTML: html })),
  );

/**
 * Calls `look` after each change to the page's elements, or to one of these attributes.
 * @param {() => void} look
 * @param {string[]} [attributeFilter] All of them, if left out.
 */
export function watchPage(look, attributeFilter) {
  const changes = { subtree: true, childList: true, attributes: true, attributeFilter };
  new MutationObserver(look).observe(document.body, changes);
}

/**
 * In another site's frame, a browser takes only a cookie that it can keep apart for that site.
 * @param {string} cookie
 */
export function setCookie(cookie) {
  const isFramed = window.top !== window && location.protocol === "https:";
  const reach = isFramed ? "SameSite=None; Secure; Partitioned" : "SameSite=Lax";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a room lacks.
  document.cookie = `${cookie}; path=/; ${reach}`;
}
