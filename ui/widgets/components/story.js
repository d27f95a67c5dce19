// The picture to publish with a link that saves it, and two sentences with a button that copies them.

const PAGE = `
  <img>
  <div class="words">
    <h3>The picture</h3>
    <p class="quiet">Its caveat is drawn into it, and it has none of the file's metadata.
      Publish it whole, and only if you may publish the photo.</p>
    <a>Download the picture</a>
    <h3>Two sentences</h3>
    <blockquote></blockquote>
    <button>Copy the sentences</button>
    <p class="quiet" role="status"></p>
  </div>`;

// navigator.clipboard is missing on a page that is served to a room over plain HTTP.
function copy(element) {
  const asPlainText = (event) => {
    event.clipboardData.setData("text/plain", element.textContent);
    event.preventDefault();
  };
  getSelection().selectAllChildren(element);
  document.addEventListener("copy", asPlainText);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", asPlainText);
  return isCopied;
}

export default function ({ data, parentElement }) {
  let root = parentElement.querySelector("section");
  if (!root) {
    root = parentElement.appendChild(document.createElement("section"));
    root.innerHTML = PAGE;
  }
  const [image, link, quote, button, status] = root.querySelectorAll(
    "img, a, blockquote, button, [role=status]",
  );
  if (quote.textContent !== data.sentences) status.textContent = "";
  image.src = link.href = data.picture;
  image.alt = data.description;
  link.download = data.name;
  quote.textContent = data.sentences;
  button.onclick = () => {
    status.textContent = copy(quote)
      ? "Copied. Use both: the second says what the first is worth."
      : "This browser does not let the page copy. Copy the selected text by hand.";
  };
}
