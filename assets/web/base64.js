// Bytes to and from base 64.

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  // A multiple of three, so that only the last piece is padded.
  const piece = 3 << 12;
  const pieces = [];
  for (let start = 0; start < bytes.length; start += piece) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + piece))));
  }
  return pieces.join("");
}

/** What zstddec reads its own code with, where it has no `fetch`. See site.js. */
export const Buffer = { from: decode };
