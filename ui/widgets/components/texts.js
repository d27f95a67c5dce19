// The fields of ui/widgets/notes.py, in which the user writes about a photo.

import { tell } from "./notices.js";

export const TEXTS = "[class*=st-key-text_]";

/**
 * The field that this event of typing belongs to, if it is one of them.
 * @param {Event} event
 */
export function textOf({ target }) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return null;
  const named = target.closest(TEXTS)?.className.match(/st-key-text_([a-z]+)_([0-9a-f]+)/);
  return named ? { input: target, field: named[1], file: named[2] } : null;
}

/**
 * Streamlit refuses what would make a text too long, and says nothing.
 * @param {number} most
 * @param {string} tooLong
 */
export function watchLengths(most, tooLong) {
  addEventListener("beforeinput", (event) => {
    const input = textOf(event)?.input;
    if (!input || !event.data) return;
    const replaced = (input.selectionEnd ?? 0) - (input.selectionStart ?? 0);
    if (input.value.length - replaced + event.data.length <= most) return;
    event.preventDefault();
    tell(tooLong);
  });
}
