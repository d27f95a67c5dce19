// What every page does by itself, from its loading on.

import { takeFilesAnywhere } from "./anywhere.js";
import { watchConnection } from "./connection.js";
import { once } from "./dom.js";
import { watchFocus } from "./focus.js";
import { relabel } from "./relabelling.js";
import { watchLengths } from "./texts.js";
import { learn } from "./words.js";

/**
 * @typedef {object} Data
 * @property {string} language
 * @property {string} sizeLimit
 * @property {number} mostLetters
 * @property {string} tooLong
 */

/** @param {Component<Data>} component */
export default function ({ data }) {
  learn(data);
  once(window, "frame", () => {
    document.documentElement.lang = data.language;
    relabel(data.sizeLimit);
    takeFilesAnywhere();
    watchConnection();
    watchFocus();
    watchLengths(data.mostLetters, data.tooLong);
  });
}
