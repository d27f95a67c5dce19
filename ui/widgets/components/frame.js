// What every page does by itself, from its loading on.

import { takeFilesAnywhere } from "./anywhere.js";
import { watchConnection } from "./connection.js";
import { once } from "./dom.js";
import { watchFocus } from "./focus.js";
import { relabel } from "./relabelling.js";
import { watchLengths } from "./texts.js";
import { learn } from "./words.js";

const YEAR = 365 * 24 * 60 * 60;

/**
 * @typedef {object} Data
 * @property {string} language
 * @property {string} direction
 * @property {string | null} cookie Remembers a language that was chosen.
 * @property {string} sizeLimit
 * @property {number} mostLetters
 * @property {string} tooLong
 */

/** @param {Component<Data>} component */
export default function ({ data }) {
  learn(data);
  once(window, "frame", () => {
    document.documentElement.lang = data.language;
    document.documentElement.dir = data.direction;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a room lacks.
    if (data.cookie) document.cookie = `${data.cookie}; path=/; max-age=${YEAR}; SameSite=Lax`;
    relabel(data.sizeLimit);
    takeFilesAnywhere();
    watchConnection();
    watchFocus();
    watchLengths(data.mostLetters, data.tooLong);
  });
}
