// When a key presses a button that the page then removes, the focus would fall back to the very
// top. This hands it to what has come instead: the exercise, the answer, or else the title.

const NEWS = "[role=tabpanel] h3, [class*=st-key-verdict_] :is(h2, h3)";
const RUNNING = "[data-test-script-state=running]";

// Once for each loading of the page, since the button may lead to another page.
function watch() {
  let pressed = null;
  const onKey = (event) => (pressed = ["Enter", " "].includes(event.key) ? event.target : null);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => (pressed = null), true);
  const changes = new MutationObserver(() => {
    const isLost = pressed && !pressed.isConnected && document.activeElement === document.body;
    if (!isLost || document.querySelector(RUNNING)) return;
    const heading = document.querySelector(NEWS) ?? document.querySelector("h1");
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus();
    pressed = heading; // which may itself be drawn anew
  });
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-test-script-state"],
  });
  return changes;
}

export default function () {
  window.spliceCheckFocus ??= watch();
}
