// Makes streamlit-drawable-canvas a plain box tool. It reports the width that there is room for,
// lets touch draw, and works the hidden toolbar: a drag on the box edits it, a drag beside it draws.

const GRIP = { mouse: 8, pen: 12, touch: 16 };

export default function ({ data, parentElement, setStateValue }) {
  parentElement.stop?.();
  const area = document.querySelector(".st-key-canvas_area");
  const listening = new AbortController();
  const listen = (type, handler) =>
    window.addEventListener(type, handler, { capture: true, signal: listening.signal });
  const canvasOf = (event) => event.composedPath().find((node) => node.matches?.(".upper-canvas"));

  function chooseTool(event) {
    if (event.type === "pointermove" && event.buttons) return;
    parentElement.isAtCorner = false;
    const canvas = canvasOf(event);
    if (!canvas) return;
    const root = canvas.getRootNode();
    root.querySelector(".dc-toolbar").style.visibility = "hidden";
    // A click on the selected box starts typing a label into it.
    root.querySelector("textarea")?.dispatchEvent(new KeyboardEvent("keydown", { keyCode: 27 }));

    const bounds = canvas.getBoundingClientRect();
    const [left, top, width, height] = data.box ?? [];
    const centre = { clientX: bounds.x + left + width / 2, clientY: bounds.y + top + height / 2 };
    const across = Math.abs(event.clientX - centre.clientX);
    const down = Math.abs(event.clientY - centre.clientY);
    const grip = GRIP[event.pointerType];
    const isOnBox = across <= width / 2 + grip && down <= height / 2 + grip;
    parentElement.isAtCorner = isOnBox && across > width / 4 && down > height / 4;
    const toggle = root.querySelector("[aria-pressed]");
    if (isOnBox === (toggle.ariaPressed === "true")) return;
    toggle.click();
    if (!isOnBox) return;
    for (const type of ["mousedown", "mouseup"]) {
      canvas.dispatchEvent(new MouseEvent(type, { ...centre, bubbles: true, composed: true }));
    }
  }

  listen("pointermove", chooseTool);
  listen("pointerdown", chooseTool);
  // The canvas draws only for the main mouse button, and a touch has no button.
  listen("touchstart", (event) => canvasOf(event) && (event.button = 0));
  // A corner keeps the box's proportions unless Shift is held.
  for (const type of ["mousemove", "touchmove"]) {
    listen(type, (event) => {
      if (parentElement.isAtCorner) Object.defineProperty(event, "shiftKey", { value: true });
    });
  }

  let timer;
  const sizes = new ResizeObserver(() => {
    clearTimeout(timer);
    const width = area.clientWidth;
    if (width && width !== data.width) timer = setTimeout(setStateValue, 100, "width", width);
  });
  sizes.observe(area);

  parentElement.stop = () => {
    listening.abort();
    sizes.disconnect();
    clearTimeout(timer);
  };
  return parentElement.stop;
}
