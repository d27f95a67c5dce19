// Streamlit's own controls speak English only. This gives them the catalogues' words.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { findAll, watchPage } from "./dom.js";
import { say } from "./words.js";

/** @param {string} sizeLimit */
export function relabel(sizeLimit) {
  const texts = {
    [`${STREAMLIT.dropZoneButton} p`]: say("widgets-upload"),
    [`${STREAMLIT.dropZoneLimit} span`]: sizeLimit,
    [STREAMLIT.skipLink]: say("widgets-skip"),
    [STREAMLIT.noChoices]: say("widgets-no-choices"),
  };
  const names = {
    [`${STREAMLIT.dropZone} input`]: say("widgets-upload-files"),
    [STREAMLIT.addFiles]: say("widgets-upload-more"),
    [STREAMLIT.removeFile]: say("widgets-upload-cancel"),
    [STREAMLIT.openChoices]: say("widgets-open-choices"),
    [STREAMLIT.clearChoice]: say("widgets-clear-choice"),
    [STREAMLIT.stepDown]: say("widgets-step-down"),
    [STREAMLIT.stepUp]: say("widgets-step-up"),
    [STREAMLIT.tabsLeft]: say("widgets-tabs-left"),
    [STREAMLIT.tabsRight]: say("widgets-tabs-right"),
    [STREAMLIT.help]: say("widgets-explain"),
    [STREAMLIT.fullScreen]: say("widgets-full-screen"),
  };
  function look() {
    // A select box that starts empty has a placeholder of our own.
    for (const each of findAll(document, `${STREAMLIT.choice}:not(:placeholder-shown)`)) {
      each.setAttribute("placeholder", say("widgets-choose"));
    }
    for (const each of findAll(document, STREAMLIT.shortcut)) each.ariaLabel = each.textContent;
    for (const each of findAll(document, STREAMLIT.rangeEnd)) {
      each.ariaLabel = `${each.ariaLabel}`.replace(/start$/, "1").replace(/end$/, "2");
    }
    for (const [selector, text] of Object.entries(texts)) {
      for (const each of findAll(document, selector)) {
        if (each.textContent !== text) each.textContent = text;
      }
    }
    for (const [selector, name] of Object.entries(names)) {
      for (const each of findAll(document, selector)) {
        if (each.ariaLabel !== name) each.ariaLabel = each.title = name;
      }
    }
  }
  look();
  watchPage(look, ["aria-label"]);
}
