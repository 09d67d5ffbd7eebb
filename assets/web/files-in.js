// Files that the user picks or drops.

/** More than any folder of lessons has, and few enough that a wrong folder is soon refused. */
const MOST_FILES = 2000;

/** @typedef {{ path: string, size: number, read: () => Promise<ArrayBuffer> }} Brought */

/**
 * @param {File} file
 * @returns {Brought}
 */
function bring(file, path = file.name) {
  return { path, size: file.size, read: () => file.arrayBuffer() };
}

/**
 * @param {string} accept
 * @returns {Promise<Brought[]>}
 */
export function pick(accept) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])].map((file) => bring(file)));
    input.click();
  });
}

/**
 * Every file in a drop, those in folders too. A drop can be read only until its event is over, so nothing is awaited
 * before its items have been taken.
 * @param {DataTransfer} drop
 */
export async function dropped(drop) {
  const items = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  /** @type {Brought[]} */
  const found = [];
  for (const item of items) {
    if (item instanceof File) found.push(bring(item));
    else await gather(item, found);
  }
  return found;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Brought[]} found
 */
async function gather(entry, found) {
  if (found.length >= MOST_FILES) throw new RangeError("too many files");
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    found.push(bring(file, entry.fullPath.slice(1)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inside of batch.filter(({ name }) => !name.startsWith("."))) await gather(inside, found);
  }
}
