// When a key presses a button that the page then removes, the focus would fall back to the very
// top. This hands it to what has come instead: the exercise, the answer, or else the title.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { findAll, watchPage } from "./dom.js";

const NEWS = "[role=tabpanel] h3, [class*=st-key-verdict_] :is(h2, h3)";

export function watchFocus() {
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @param {Event} event */
  function note(event) {
    const isPress = event instanceof KeyboardEvent && ["Enter", " "].includes(event.key);
    pressed = isPress ? event.target : null;
  }
  addEventListener("keydown", note, true);
  addEventListener("pointerdown", note, true);
  watchPage(() => {
    const isGone = pressed instanceof Node && !pressed.isConnected;
    if (!isGone || document.activeElement !== document.body) return;
    const [heading] = [...findAll(document, NEWS), ...findAll(document, "h1")];
    if (!heading || document.querySelector(STREAMLIT.running)) return;
    heading.tabIndex = -1;
    heading.focus();
    pressed = heading; // which may itself be drawn anew
  });
}
