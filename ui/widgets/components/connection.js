// Says that the connection is lost, in the place of Streamlit's own dialog.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { findAll, watchPage } from "./dom.js";
import { hideNotice, showNotice } from "./notices.js";
import { say } from "./words.js";

const GRACE_MS = 1500; // Most gaps are over by then.
const OWN_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

// A socket can take minutes to notice that the network has gone.
const isLost = () =>
  !document.querySelector(STREAMLIT.connected) ||
  !(navigator.onLine || OWN_COMPUTER.includes(location.hostname));

export function watchConnection() {
  /** @type {number | undefined} */
  let timer;
  function look() {
    if (isLost()) {
      timer ??= setTimeout(showNotice, GRACE_MS, "connection", say("widgets-connection-lost"));
      for (const close of findAll(document, STREAMLIT.dialogButton)) close.click();
    } else if (timer) {
      clearTimeout(timer);
      timer = undefined;
      hideNotice("connection");
    }
  }
  watchPage(look);
  addEventListener("online", look);
  addEventListener("offline", look);
}
