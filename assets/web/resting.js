// eframe asks for every animation frame, only to see whether it must repaint, and that alone costs a twentieth of a
// core. So once nothing has happened for a while, it gets a slow timer instead, until something does.

const QUIET_MS = 1000;
/** What no event announces, such as a file that has finished loading, is shown this late at most. */
const LOOK_MS = 250;
const EVENTS = ["pointermove", "pointerdown", "wheel", "keydown", "input", "paste", "focus", "dragover", "hashchange"];

const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = self;
/** @type {Map<number, FrameRequestCallback>} By its timer's id, negated so that it cannot be a real request's. */
const waiting = new Map();
let busyAt = Date.now();

/** @param {number} id */
function answer(id) {
  const callback = waiting.get(id);
  waiting.delete(id);
  callback?.(performance.now());
}

export function stir() {
  busyAt = Date.now();
  for (const id of waiting.keys()) request(() => answer(id));
}

export function restWhenQuiet() {
  for (const name of EVENTS) addEventListener(name, stir, { capture: true, passive: true });
  self.requestAnimationFrame = (callback) => {
    if (Date.now() - busyAt < QUIET_MS) return request(callback);
    /** @type {number} */
    const id = -self.setTimeout(() => answer(id), LOOK_MS);
    waiting.set(id, callback);
    return id;
  };
  self.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancel(id));
}
