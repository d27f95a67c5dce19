// The picture to publish with a link that saves it, and two sentences with a button that copies them.

import { find, rootIn } from "./dom.js";
import { html, learn, say } from "./words.js";

const page = () => html`
  <img>
  <div class="words">
    <h3>${say("widgets-story-picture")}</h3>
    <p class="quiet">${say("widgets-story-advice")}</p>
    <a>${say("widgets-story-download")}</a>
    <h3>${say("widgets-story-sentences")}</h3>
    <blockquote></blockquote>
    <button>${say("widgets-story-copy")}</button>
    <p class="quiet" role="status"></p>
  </div>`;

/**
 * navigator.clipboard is missing on a page that is served to a room over plain HTTP.
 * @param {HTMLElement} element
 */
function copy(element) {
  /** @param {ClipboardEvent} event */
  const asPlainText = (event) => {
    event.clipboardData?.setData("text/plain", element.textContent);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(element);
  document.addEventListener("copy", asPlainText);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", asPlainText);
  return isCopied;
}

/** @param {Component<Record<"picture" | "description" | "name" | "sentences", string>>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const root = rootIn(parentElement, "section", "story", page());
  const [link, image] = [find(root, "a", HTMLAnchorElement), find(root, "img", HTMLImageElement)];
  const [quote, button, status] = ["blockquote", "button", "[role=status]"].map((each) =>
    find(root, each),
  );
  if (quote.textContent !== data.sentences) status.textContent = "";
  image.src = link.href = data.picture;
  image.alt = data.description;
  link.download = data.name;
  quote.textContent = data.sentences;
  button.onclick = () => {
    status.textContent = copy(quote) ? say("widgets-story-copied") : say("widgets-story-refused");
  };
}
