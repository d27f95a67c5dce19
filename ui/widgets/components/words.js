// A script's words, which `mount` looks up in the catalogues and sends with its data.

/** @type {Record<string, string>} */
let learned = {};

/** @param {{ words: Record<string, string> }} data */
export function learn(data) {
  learned = data.words;
}

/**
 * Write the key out, and the values in shorthand: `mount` finds both in the script's text.
 * @param {string} key
 * @param {Record<string, string>} values
 */
export const say = (key, values = {}) =>
  learned[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/**
 * Markup in which all that is filled in stays text.
 * @param {TemplateStringsArray} parts
 * @param {string[]} texts
 */
export const html = (parts, ...texts) =>
  String.raw(
    { raw: parts },
    ...texts.map((text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)),
  );
