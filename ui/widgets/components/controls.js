// What the rows of buttons under a picture share. Their look is in controls.css.

import { html, say } from "./words.js";

export const outlinesSwitch = () =>
  html`<label class="outlines"><input type="checkbox" checked>${say("widgets-outlines")}</label>`;
