// Saved work. Where the browser allows no storage, it is held for as long as the page is open.

const PREFIX = "sudut/";

const kept = (() => {
  try {
    // Some browsers give null, and others throw.
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
})();

/** @type {Map<string, string>} */
const held = new Map();
/** @type {Set<string>} */
const unsaved = new Set();

export function isStorageBlocked() {
  return !kept;
}

export function hasUnsavedWork() {
  return unsaved.size > 0 || held.size > 0;
}

export function storedNames() {
  if (!kept) return [...held.keys()];
  return Object.keys(kept).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
}

/** @param {string} name */
export function readStored(name) {
  return kept ? (kept.getItem(PREFIX + name) ?? undefined) : held.get(name);
}

/**
 * Says whether there was room. If not, what was there before is still there.
 * @param {string} name
 * @param {string} text
 */
export function writeStored(name, text) {
  try {
    if (kept) kept.setItem(PREFIX + name, text);
    else held.set(name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.add(name);
    return false;
  }
}

/** @param {string} name */
export function removeStored(name) {
  kept?.removeItem(PREFIX + name);
  held.delete(name);
}
