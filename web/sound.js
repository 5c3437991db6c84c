// Plays the mixer's samples, a little ahead of the clock.

const SAMPLE_RATE = 44100;
const AHEAD_SECONDS = 0.11;
const BLOCK = 1024;

/** @type {AudioContext | undefined} */
let context;
let queuedUntil = 0;

// A browser allows this only during a gesture.
export function wake() {
  if (!window.AudioContext || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  if (context.state !== 'running') context.resume().catch(() => {});
}

// Safari can leave a context frozen after the player has switched apps, so the next gesture makes a new one.
export function sleep() {
  context?.close();
  [context, queuedUntil] = [undefined, 0];
}

/** How many samples to make now, or null while nothing can be heard. @returns {number | null} */
export function samplesWanted() {
  if (context?.state !== 'running' || document.hidden) return null;
  const missing = AHEAD_SECONDS - Math.max(0, queuedUntil - context.currentTime);
  return BLOCK * Math.max(0, Math.floor(missing * SAMPLE_RATE / BLOCK));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function play(bytes) {
  if (!context || bytes.length === 0) return;
  const samples = new Float32Array(bytes.buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  // A start between two samples would click.
  const start = Math.round(Math.max(queuedUntil, context.currentTime) * SAMPLE_RATE) / SAMPLE_RATE;
  source.start(start);
  queuedUntil = start + buffer.duration;
}
