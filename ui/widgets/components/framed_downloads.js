// Chromium sends a download without the cookies of the frame that it comes from, so the password's
// gate would refuse it. In a frame, the page therefore fetches the file itself.

import { tell } from "./notices.js";
import { say } from "./words.js";

/** @param {Response} response */
function fileName(response) {
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=utf-8''(.*)/i)?.[1];
  return encoded ? decodeURIComponent(encoded) : (header.match(/filename="(.*)"/)?.[1] ?? "");
}

/** @param {string} url */
async function fetchAndSave(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: fileName(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fetchFramedDownloads() {
  if (window.top === window) return;
  window.navigation?.addEventListener("navigate", (event) => {
    const { url } = event.destination;
    if (event.downloadRequest === null || !url.startsWith("http")) return;
    event.preventDefault();
    fetchAndSave(url).catch(() => tell(say("widgets-download-failed")));
  });
}
