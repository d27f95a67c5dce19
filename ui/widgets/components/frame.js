// What every page does by itself, from its loading on.

import { takeFilesAnywhere } from "./anywhere.js";
import { watchConnection } from "./connection.js";
import { once, setCookie } from "./dom.js";
import { watchFocus } from "./focus.js";
import { fetchFramedDownloads } from "./framed_downloads.js";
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
    if (data.cookie) setCookie(`${data.cookie}; max-age=${YEAR}`);
    relabel(data.sizeLimit);
    takeFilesAnywhere();
    fetchFramedDownloads();
    watchConnection();
    watchFocus();
    watchLengths(data.mostLetters, data.tooLong);
  });
}
