// Scrolls to the top of the page.

import STREAMLIT from "../../host/markup.json" with { type: "json" };
import { find } from "./dom.js";

export default function () {
  find(document, STREAMLIT.main).scrollTo(0, 0);
}
