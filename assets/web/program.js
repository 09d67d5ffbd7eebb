// Fetches and unpacks the WebAssembly program, and packs it into copies of the page.

import { decompress } from "fzstd";

import template from "./index.html";
import { find, showLoading, title as ownTitle } from "./screen.js";
import { fill } from "./template.js";

const script = document.currentScript?.textContent ?? "";
/** It is kept for a teacher's copy of the page, which must need no network. */
let packed = new Uint8Array();

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {Uint8Array} bytes */
function encode(bytes) {
  // A multiple of three, so that only the last piece is padded.
  const piece = 3 << 12;
  const pieces = [];
  for (let start = 0; start < bytes.length; start += piece) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + piece))));
  }
  return pieces.join("");
}

/** Whether the program is a file beside the page, rather than inside it. */
export function isFetched() {
  return Boolean(find("#program", HTMLElement).dataset.file);
}

export async function loadProgram() {
  const { dataset, textContent } = find("#program", HTMLElement);
  packed = dataset.file ? await fetchWithProgress(dataset.file, Number(dataset.size)) : decode(textContent);
  return decompress(packed);
}

/**
 * @param {string} file
 * @param {number} size A host that compresses again may not say, or may say another.
 */
async function fetchWithProgress(file, size) {
  const response = await fetch(file);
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
