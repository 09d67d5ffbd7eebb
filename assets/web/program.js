// Fetches and unpacks the WebAssembly program, and packs it into copies of the page.

import { ZSTDDecoder } from "zstddec";

import { decode, encode } from "./base64.js";
import template from "./index.html";
import { find, showLoading, title as ownTitle } from "./screen.js";
import { fill } from "./template.js";

const script = document.currentScript?.textContent ?? "";
/** It is kept for a teacher's copy of the page, which must need no network. */
let packed = new Uint8Array();

/** Whether the program is a file beside the page, rather than inside it. */
export function isFetched() {
  return Boolean(find("#program", HTMLElement).dataset.file);
}

export async function loadProgram() {
  const { dataset, textContent } = find("#program", HTMLElement);
  const decoder = new ZSTDDecoder();
  const isReady = decoder.init();
  packed = dataset.file ? await fetchWithProgress(dataset.file, Number(dataset.size)) : decode(textContent);
  await isReady;
  return decoder.decode(packed);
}

/**
 * @param {string} file
 * @param {number} size A host that compresses again may not say, or may say another.
 */
async function fetchWithProgress(file, size) {
  const response = await self.fetch(file);
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  const [reader, bytes] = [response.body.getReader(), new Uint8Array(size)];
  for (let received = 0; ; ) {
    const { value, done } = await reader.read();
    if (done) return bytes;
    bytes.set(value, received);
    received += value.length;
    showLoading(received / size);
  }
}

/** The document that a teacher put inside this page. */
export function packedDocument() {
  const { textContent } = find("#document", HTMLElement);
  return textContent ? decode(textContent) : undefined;
}

/** The language that the teacher was using, or nothing. */
export function packedLanguage() {
  return find("#document", HTMLElement).dataset.language ?? "";
}

/**
 * The app as one HTML file. It is made from the template, so nothing that a host or an extension added comes along.
 * @param {string} title
 * @param {Uint8Array} document
 */
export function withDocument(title, document) {
  const icon = find("link[rel=icon]", HTMLLinkElement).href;
  const parts = { title: title || ownTitle(), icon, script, document: encode(document), program: encode(packed) };
  return new TextEncoder().encode(fill(template, { ...parts, language: self.document.documentElement.lang }));
}
