// Fills in index.html. The build does this, and so does the app when it makes a copy of itself.

/**
 * @typedef {object} Parts
 * @property {string} title Plain text.
 * @property {string} icon A data URL.
 * @property {string} script
 * @property {string} [document] A .sudut file, in base 64.
 * @property {string} [language] The one that the document was saved in.
 * @property {string} [program] The packed program, in base 64.
 * @property {string} [file] Where the packed program is, if it is not in the page.
 * @property {string} [size] That file's length in bytes.
 */

/**
 * @param {string} template
 * @param {Parts} parts
 */
export function fill(template, parts) {
  /** @type {Record<string, string | undefined>} */
  const escaped = { ...parts, title: parts.title.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`) };
  // One pass, so that nothing filled in is ever read as a blank.
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => escaped[name] ?? "");
}
