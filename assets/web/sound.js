// Plays the samples that the app has synthesised.

const IDLE_MS = 3000;

/** @type {{ context: AudioContext, mixer: AudioNode } | undefined} */
let output;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let idleTimer = 0;

function open() {
  const context = new AudioContext();
  // As on the desktop, many sounds at once are squeezed by tanh rather than clipped. A curve spans only -1 to 1.
  const headroom = 4;
  const curve = Float32Array.from({ length: 1025 }, (_, index) => Math.tanh((index / 512 - 1) * headroom));
  const mixer = new GainNode(context, { gain: 1 / headroom });
  mixer.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return { context, mixer };
}

/**
 * @param {string} name
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function play(name, samples, sampleRate) {
  // A browser allows no sound before the first click or key, and would play all that had queued up at once.
  if (navigator.userActivation?.hasBeenActive === false || !self.AudioContext || samples.length === 0) return;
  const { context, mixer } = (output ??= open());
  if (context.state !== "running") context.resume().catch(() => {});
  let buffer = buffers.get(name);
  if (!buffer) {
    buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    buffers.set(name, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(mixer);
  source.start();
  clearTimeout(idleTimer);
  idleTimer = self.setTimeout(() => context.suspend(), IDLE_MS);
}
