// All that the app may ask of the page. src/web/page.rs declares the same list.

export { pick } from "./files-in.js";
export { copy, download } from "./files-out.js";
export { withDocument } from "./program.js";
export { address, crash, fillScreen, isContextLost, mirror, prefersStillness, title, visit } from "./screen.js";
export { play } from "./sound.js";
export { isStorageBlocked, readStored, removeStored, storedNames, writeStored } from "./storage.js";
