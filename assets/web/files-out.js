// Downloads and the clipboard, and another way out for where a course page blocks them.

import { find, isEmbedded } from "./screen.js";
import { words } from "./words.js";

/** @type {Record<string, string | undefined>} */
const PICTURES = { png: "image/png", gif: "image/gif" };
/** A text box that holds much more than this freezes the page. */
const MOST_TEXT_BYTES = 1 << 20;
const DOWNLOAD_MS = 60_000;

/**
 * Says whether it can be taken as saved. A sandbox drops a download and gives no sign, so inside another page the
 * user is shown what else to do.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const picture = PICTURES[name.split(".").pop() ?? ""];
  const href = URL.createObjectURL(new Blob([bytes], { type: picture ?? "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  if (!isEmbedded) {
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    return true;
  }
  const text = picture ? undefined : asText(bytes);
  const how = picture ? words.pictureBlocked : text ? words.textBlocked : words.fileBlocked;
  handOver(name, how, { text, picture: picture && href }).then(() => URL.revokeObjectURL(href));
  return false;
}

/** @param {Uint8Array} bytes */
function asText(bytes) {
  try {
    return bytes.length > MOST_TEXT_BYTES ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * The older way to copy, which a frame and a plain http page still allow just after a click.
 * @param {string} text
 */
function copyByCommand(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const give = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
    isCopied = true;
  };
  addEventListener("copy", give, true);
  document.execCommand("copy");
  removeEventListener("copy", give, true);
  return isCopied;
}

/** @param {string} text */
export async function copy(text) {
  // The app is in the middle of a frame, and may be inside a copy event already.
  await new Promise((resolve) => setTimeout(resolve));
  if (copyByCommand(text)) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await handOver(words.copy, words.noClipboard, { text });
  }
}

/**
 * Resolves when the dialog is closed.
 * @param {string} heading
 * @param {string} how
 * @param {{ text?: string, picture?: string }} contents
 */
async function handOver(heading, how, { text, picture }) {
  // Opening it moves the focus, which the app must not hear of in the middle of a frame.
  await Promise.resolve();
  const dialog = find("dialog", HTMLDialogElement);
  find("#handed", HTMLElement).textContent = heading;
  find("#how", HTMLElement).textContent = how;
  const box = Object.assign(find("textarea", HTMLTextAreaElement), { hidden: !text, value: text ?? "" });
  Object.assign(find("dialog img", HTMLImageElement), { hidden: !picture, alt: heading, src: picture ?? "data:," });
  const button = Object.assign(find("#copy", HTMLButtonElement), { hidden: !text, textContent: words.copy });
  button.onclick = () => {
    box.select();
    if (copyByCommand(text ?? "")) button.textContent = words.copied;
  };
  Object.assign(find("#close", HTMLButtonElement), { textContent: words.close, onclick: () => dialog.close() });
  if (!dialog.open) dialog.showModal();
  box.select();
  box.scrollTop = 0;
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}
