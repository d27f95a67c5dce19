// A picture, with buttons that copy it and save it.

import { find, rootIn } from "./dom.js";
import { html, learn, say } from "./words.js";

const page = () => html`
  <div class="actions">
    <button>${say("widgets-clipboard-copy")}</button><a>${say("widgets-clipboard-save")}</a>
  </div>
  <p role="status"></p>
  <img alt="${say("widgets-clipboard-picture")}">`;

/**
 * Browsers take only PNG onto the clipboard.
 * @param {HTMLImageElement} image
 */
async function asPng(image) {
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

/** @param {Component<Record<"picture" | "name" | "copied" | "refused", string>>} component */
export default function ({ data, parentElement }) {
  learn(data);
  const root = rootIn(parentElement, "section", "clipboard");
  root.innerHTML = page();
  const [button, status] = [find(root, "button"), find(root, "p")];
  const [link, image] = [find(root, "a", HTMLAnchorElement), find(root, "img", HTMLImageElement)];
  image.src = link.href = data.picture;
  link.download = data.name;
  button.onclick = async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": asPng(image) })]);
      status.textContent = data.copied;
    } catch {
      // There is no clipboard on a page that is served to a room over plain HTTP.
      status.textContent = data.refused;
    }
  };
}
