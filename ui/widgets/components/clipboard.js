// A picture, with buttons that copy it and save it.

const PAGE = `
  <div class="actions"><button>Copy the picture</button><a>Save it</a></div>
  <p role="status"></p>
  <img alt="The picture to search with">`;

// Browsers take only PNG onto the clipboard.
async function asPng(image) {
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector("section") ?? document.createElement("section");
  parentElement.appendChild(root).innerHTML = PAGE;
  const [button, link, status, image] = root.querySelectorAll("button, a, p, img");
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
