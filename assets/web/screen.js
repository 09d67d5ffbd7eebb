// The page around the canvas: its cover, its address, its title and what a screen reader hears.

import { stir } from "./resting.js";
import { speak, words } from "./words.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`index.html has no ${selector}`);
}

const ownTitle = document.title;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const cover = find("#cover", HTMLElement);
const progress = find("progress", HTMLProgressElement);

/** Whether this is inside another page, or under a sandbox's rules by its host's choice. */
export const isEmbedded = top !== self || (origin === "null" && location.protocol !== "file:");

/** @param {number} [share] From 0 to 1, once that is known. */
export function showLoading(share) {
  write("#status", words.loading);
  progress.hidden = false;
  if (share !== undefined) progress.value = share;
}

/**
 * @param {string} explanation
 * @param {() => void} [again]
 */
export function showStopped(explanation, again) {
  cover.hidden = false;
  progress.hidden = true;
  write("#status", explanation);
  Object.assign(find("#again", HTMLButtonElement), { hidden: !again, textContent: words.again, onclick: again });
}

export function uncover() {
  cover.hidden = true;
}

export function isContextLost() {
  return find("canvas", HTMLCanvasElement).getContext("webgl2")?.isContextLost() ?? true;
}

export function crash() {
  showStopped(words.crashed, () => location.reload());
}

/**
 * Writing the same text again would have a screen reader repeat it.
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Called on every frame.
 * @param {string} language
 * @param {string | undefined} lesson
 * @param {string} scene
 * @param {string | undefined} trouble
 */
export function mirror(language, lesson, scene, trouble) {
  stir();
  if (document.documentElement.lang !== language) speak(language);
  write("#scene", scene);
  write("title", lesson ? `${lesson} · ${ownTitle}` : ownTitle);
  write("#trouble", trouble ?? "");
}

export function prefersStillness() {
  return stillness.matches;
}

export function title() {
  return ownTitle;
}

/** A file on one person's disk is no address for a link. */
export function address() {
  return location.protocol.startsWith("http") ? location.href.split("#")[0] : undefined;
}

export function fragment() {
  const raw = location.hash.slice(1);
  try {
    return decodeURIComponent(raw);
  } catch {
    return raw;
  }
}

/**
 * Adds a place for Back to come back to.
 * @param {string} next
 */
export function visit(next) {
  if (next === fragment()) return;
  try {
    history.pushState(null, "", location.href.split("#")[0] + (next && `#${encodeURIComponent(next)}`));
  } catch {
    // A page that a course site wrote into a frame has no history of its own.
  }
}

/**
 * Where full screen is refused, presenting fills the page instead.
 * @param {boolean} isFull
 */
export function fillScreen(isFull) {
  if (!document.fullscreenEnabled || isFull === Boolean(document.fullscreenElement)) return;
  (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
