// Hands a file that is pasted or dropped anywhere to one of the page's own uploaders.

const ADDRESS = /^\s*(https?:\/\/|www\.|data:image\/|blob:|file:\/\/)\S+\s*$/i;
const TEXT_FIELD =
  "textarea, [contenteditable=true], input:not([type=file], [type=checkbox], [type=radio], [type=range])";
const UPLOADER = "[data-testid=stFileUploader]";
const DROP_ZONE = "[data-testid=stFileUploaderDropzone]";
const CURRENT_PHOTO = "[class*=st-key-uploader_]";
const SECOND_COPY = "[class*=st-key-second_copy_]";
const NOTICE_MS = 20_000;
const FRESH_MS = 5_000; // a file that the browser has just made out of copied pixels

function tell(text) {
  document.querySelector(".arrival-notice")?.remove();
  if (!text) return;
  const notice = document.createElement("div");
  notice.className = "arrival-notice";
  notice.setAttribute("role", "alert");
  const close = document.createElement("button");
  close.textContent = "OK";
  close.onclick = () => notice.remove();
  notice.append(text, close);
  document.querySelector(".stApp").append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

// The one that has the focus, or else a second copy's, or the current photo's, or else the
// nearest to the pointer.
function chooseUploader({ clientX, clientY }) {
  const distance = (uploader) => {
    const { left, top, width, height } = uploader.getBoundingClientRect();
    return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY);
  };
  const uploaders = [...document.querySelectorAll(UPLOADER)].filter(
    (uploader) => uploader.offsetParent && uploader.querySelector("input[type=file]:enabled"),
  );
  return (
    uploaders.find((uploader) => uploader.contains(document.activeElement)) ??
    uploaders.find((uploader) => uploader.closest(SECOND_COPY)) ??
    uploaders.find((uploader) => uploader.closest(CURRENT_PHOTO)) ??
    uploaders.sort((first, second) => distance(first) - distance(second))[0]
  );
}

function deliver(transfer, pointer, messages, note) {
  const uploader = chooseUploader(pointer);
  if (!uploader) return tell(messages.no_uploader);
  const input = uploader.querySelector("input[type=file]");
  if ([...transfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
    if (!input.multiple) return tell(messages.folder);
    // The uploader itself looks into folders, but only into dropped ones.
    const drop = new DragEvent("drop", { bubbles: true, dataTransfer: transfer });
    return uploader.querySelector(DROP_ZONE).dispatchEvent(drop);
  }
  const files = [...transfer.files];
  const taken = new DataTransfer();
  for (const file of input.multiple ? files : files.slice(0, 1)) taken.items.add(file);
  tell(taken.files.length < files.length ? messages.only_first : note);
  // The server sees what was typed in a field only when that loses the focus.
  if (document.activeElement.matches(TEXT_FIELD)) document.activeElement.blur();
  input.files = taken.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

export default function ({ data: messages }) {
  window.stopTakingFiles?.abort();
  const listening = (window.stopTakingFiles = new AbortController());
  const on = (name, listener) =>
    document.addEventListener(name, listener, { capture: true, signal: listening.signal });
  const highlight = (isOn) => document.body.classList.toggle("file-overhead", isOn);
  const fieldAt = (event) => event.composedPath()[0].closest?.(TEXT_FIELD);
  let pointer = { clientX: 0, clientY: 0 };
  let draggedFromPage = false;

  on("pointermove", (event) => {
    pointer = event;
    draggedFromPage = false; // no pointer events come during a drag, and its source may be gone
    highlight(false);
  });

  on("paste", (event) => {
    const transfer = event.clipboardData;
    const [file] = transfer.files;
    const field = fieldAt(event);
    // A select box keeps the focus after a choice, but takes no picture.
    if (field && !(file && field.matches("[role=combobox]"))) return;
    if (file) {
      event.preventDefault();
      const isCopy = Date.now() - file.lastModified < FRESH_MS;
      deliver(transfer, pointer, messages, isCopy && messages.copied);
    } else if (ADDRESS.test(transfer.getData("text/plain"))) {
      tell(messages.address);
    }
  });

  on("dragstart", () => (draggedFromPage = true));
  on("dragend", () => (draggedFromPage = false));
  on("dragleave", (event) => event.relatedTarget || highlight(false));

  // Left to itself, the browser would leave the app to show the file or to follow the link.
  const isOurs = (event) =>
    event.dataTransfer.types.includes("Files") ||
    (event.dataTransfer.types.includes("text/uri-list") && !fieldAt(event));

  on("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    highlight(!draggedFromPage);
  });

  on("drop", (event) => {
    highlight(false);
    const hasFiles = event.dataTransfer.files.length > 0;
    if (!isOurs(event) || (hasFiles && event.target.closest?.(DROP_ZONE))) return;
    event.preventDefault();
    if (draggedFromPage) return;
    if (hasFiles) deliver(event.dataTransfer, event, messages);
    else tell(messages.address);
  });

  return () => listening.abort();
}
