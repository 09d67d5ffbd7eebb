// Starts the app, and passes on what happens to the page.

import { dropped } from "./files-in.js";
import instantiate, { Sudut } from "./generated/sudut.js";
import { isFetched, loadProgram, packedDocument, packedLanguage } from "./program.js";
import { restWhenQuiet } from "./resting.js";
import { crash, find, fragment, isContextLost, isEmbedded, showLoading, showStopped, uncover } from "./screen.js";
import { hasUnsavedWork } from "./storage.js";
import { speak, words } from "./words.js";

/** Graphics that are lost again this soon are not started again unasked, since the scene itself may be the cause. */
const SETTLED_MS = 10_000;
let lostAt = -Infinity;
const language = new URLSearchParams(location.search).get("lang") ?? "";

/** Making a context is slow, so this is the one that the app goes on to use. */
function hasWebGl2() {
  return Boolean(find("canvas", HTMLCanvasElement).getContext("webgl2", { antialias: false, depth: false }));
}

async function start() {
  // A sandbox or a disk may not fetch the program, but may open the page that has it inside.
  if (isFetched() && (origin === "null" || location.protocol === "file:")) {
    return location.replace(`sudut.html${location.search}${location.hash}`);
  }
  if (!self.WebAssembly) return showStopped(words.tooOld);
  if (!hasWebGl2()) return showStopped(words.noGraphics);
  try {
    await instantiate({ module_or_path: await loadProgram() });
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) return showStopped(words.tooOld);
    return showStopped(words.notLoaded, () => location.reload());
  }
  const sudut = new Sudut(packedDocument(), language, packedLanguage());
  if (fragment()) sudut.go(fragment());
  listen(sudut);
  restWhenQuiet();
  await draw(sudut, () => showStopped(words.noGraphics));
  Object.assign(self, { sudut });
  // It is refused on plain http and in private windows, where Sudut works only online.
  if (isFetched()) navigator.serviceWorker?.register("worker.js").catch(() => {});
}

/**
 * @param {Sudut} sudut
 * @param {() => void} fail
 */
async function draw(sudut, fail) {
  // A canvas whose context was lost may never get it back.
  const old = find("canvas", HTMLCanvasElement);
  if (lostAt > -Infinity || isContextLost()) old.replaceWith(old.cloneNode());
  const canvas = find("canvas", HTMLCanvasElement);
  canvas.addEventListener("webglcontextlost", () => {
    const again = () => draw(sudut, offer);
    const offer = () => showStopped(words.graphicsLost, again);
    sudut.loseGraphics();
    const isSettled = performance.now() - lostAt > SETTLED_MS;
    lostAt = performance.now();
    if (isSettled) again();
    else offer();
  });
  try {
    await sudut.show(canvas);
  } catch {
    return fail();
  }
  uncover();
  // Taking the focus would scroll a course page down to the lesson.
  if (!isEmbedded) canvas.focus();
}

/** @param {Sudut} sudut */
function listen(sudut) {
  addEventListener("hashchange", () => sudut.go(fragment()));
  document.addEventListener("visibilitychange", () => document.hidden && sudut.keepWork());
  addEventListener("beforeunload", (event) => {
    sudut.keepWork();
    if (hasUnsavedWork()) event.preventDefault();
  });
  // The browser keeps the Esc that leaves full screen to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || sudut.stopPresenting());

  // These two come before eframe's own listeners, which cannot read a folder and would let F5 reload the page.
  /** @param {KeyboardEvent} event */
  const takeKey = (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    // The browser zooms on these, so the app must not enlarge its text as well.
    if (isCommand && ["+", "=", "-", "0"].includes(event.key)) event.stopPropagation();
    if (isCommand || event.shiftKey || !["F5", "PageUp", "PageDown"].includes(event.key)) return;
    if (sudut.lesson() && !find("dialog", HTMLDialogElement).open) event.preventDefault();
  };
  addEventListener("keydown", takeKey, true);
  /** @param {DragEvent} event */
  const takeDrop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    event.target?.dispatchEvent(new DragEvent("dragleave"));
    if (event.dataTransfer) sudut.takeDropped(dropped(event.dataTransfer));
  };
  addEventListener("drop", takeDrop, true);
}

speak(language, ...navigator.languages);
showLoading();
// The program may be further down this same file.
addEventListener("DOMContentLoaded", () =>
  start().catch((error) => {
    crash();
    throw error;
  }),
);
