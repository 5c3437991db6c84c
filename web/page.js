// Loads the game and runs its frames. The other side is crates/render-mq's window/platform/web folder.

import { importsFor } from './bridge.js';
import { asError, byId, hasFinger } from './dom.js';
import * as exchange from './exchange.js';
import * as files from './files.js';
import * as gamepad from './gamepad.js';
import * as graphics from './graphics.js';
import * as history from './history.js';
import * as keyboard from './keyboard.js';
import * as mirror from './mirror.js';
import * as news from './news.js';
import * as pointer from './pointer.js';
import * as sound from './sound.js';
import * as updates from './updates.js';

/**
 * What a frame has shown. `page` and `places` come only when they have changed.
 * @typedef {object} Shown
 * @property {number} openPages
 * @property {boolean} hasGame
 * @property {boolean} isAction Whether the game is moving against the clock.
 * @property {boolean} isLinkOpen
 * @property {boolean} isReady
 * @property {string | null} focus
 * @property {string[]} announcements
 * @property {mirror.Page | null} page
 * @property {mirror.Places | null} places
 */

// Away from the action, frames slow to about 30 a second once the player's hands are still.
const STILL_AFTER_MS = 3000;
const STILL_FRAME_MS = 30;

const progress = /** @type {HTMLProgressElement} */ (byId('progress'));
// A test that wants the window's log makes this list before the page loads.
/** @type {string[] | undefined} */
const log = Reflect.get(window, 'tricadeTrace');

/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
const downloaded = {};
/** @type {Shown | undefined} */
let shown;
let isStopped = false;
let isInFrame = false;
let elapsed = 0;
let lastFrame = performance.now();
let lastGesture = 0;

/** @param {string} message */
function stop(message) {
  if (isStopped) return;
  isStopped = true;
  sound.sleep();
  byId('message').textContent = message;
  progress.hidden = byId('slow').hidden = byId('stage').hidden = true;
  byId('cover').hidden = byId('reload').hidden = false;
}

/** @param {unknown} details */
function stopAtBug(details) {
  stop(`Tricade has run into a bug. Your saves are safe. ${details}`);
}

/** @param {boolean} isOn */
function setFullscreen(isOn) {
  if (isOn === Boolean(document.fullscreenElement)) return;
  const change = async () => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  change().catch(() => news.tell({ type: 'fullscreen', isOn: !isOn }));
}

/** @param {Shown} latest */
function follow(latest) {
  shown = latest;
  if (latest.page) mirror.show(latest.page);
  if (latest.places) mirror.place(latest.places);
  mirror.setReady(latest.isReady);
  mirror.followFocus(latest.focus);
  latest.announcements.forEach(mirror.announce);
  history.follow(latest.openPages, latest.isLinkOpen);
  byId('stage').classList.toggle('action', latest.isAction);
  byId('cover').hidden = true;
}

/** @type {Record<string, import('./bridge.js').Call>} */
const calls = {
  ...files,
  start: () => ({
    resumes: history.resumes,
    isTouch: hasFinger(),
    hasGpu: graphics.hasGpu,
    prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  }),
  antialias: (isOn) => graphics.setAntialias(isOn === 'true'),
  font: (name) => downloaded[name],
  clock: () => Date.now(),
  zone: () => -60 * new Date().getTimezoneOffset(),
  entropy: () => crypto.getRandomValues(new Uint8Array(8)),
  site: () => BUILD.address ?? location.origin + location.pathname,
  frame: () => ({
    elapsedMs: elapsed,
    news: news.take(),
    draws: !document.hidden && !gl.isContextLost(),
    pixelRatio: graphics.pixelRatio(),
    samples: sound.samplesWanted(),
  }),
  shown(state, samples) {
    follow(JSON.parse(state));
    sound.play(samples);
  },
  guide: () => location.assign('how-to-play.html'),
  pick: exchange.pick,
  takeFile: exchange.takeFile,
  share: (text) => void exchange.share(text),
  fullscreen: (isOn) => setFullscreen(isOn === 'true'),
  panic: stopAtBug,
  isTraced: () => Boolean(log),
  trace: (line) => void log?.push(line),
};

/** @param {number} now */
function frame(now = performance.now()) {
  // What a frame does to the page can raise an event that asks for another.
  if (isStopped || isInFrame) return;
  isInFrame = true;
  elapsed = Math.max(0, now - lastFrame);
  lastFrame += elapsed;
  try {
    graphics.fit();
    wasm_exports.frame();
  } catch (error) {
    stopAtBug(error);
  }
  isInFrame = false;
}

/** Pauses and keeps the game. A hidden tab gets no frames, so one is run here. */
function lookAway() {
  news.tell({ type: 'away' });
  frame();
}

/** @param {boolean} isComplete Whether a press is complete. */
function onGesture(isComplete) {
  lastGesture = performance.now();
  sound.wake();
  if (navigator.userActivation?.isActive ?? isComplete) history.noteGesture();
  // Safari opens its keyboard, its clipboard and its file picker only from inside the gesture.
  if (isComplete && !shown?.isAction) frame();
}

/** Every texture and shader goes with the context, so the page starts again on the kept game. */
function onGraphicsLost() {
  if (shown?.hasGame) history.resumeAfterReload();
  lookAway();
  stop('The browser has reset its graphics. Your game is kept.');
  if (document.hidden) document.addEventListener('visibilitychange', () => location.reload());
  else location.reload();
}

function run() {
  pointer.listen(onGesture);
  keyboard.listen(onGesture);
  exchange.listen();
  addEventListener('blur', lookAway);
  addEventListener('pagehide', lookAway);
  matchMedia('(orientation: portrait)').addEventListener('change', lookAway);
  document.addEventListener('fullscreenchange', () => {
    news.tell({ type: 'fullscreen', isOn: Boolean(document.fullscreenElement) });
    // The browser keeps the Escape that leaves fullscreen, and the player meant it to pause.
    if (!document.fullscreenElement) lookAway();
  });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    sound.sleep();
    lookAway();
  });
  canvas.addEventListener('webglcontextlost', onGraphicsLost);

  requestAnimationFrame(function tick(now) {
    if (isStopped) return;
    requestAnimationFrame(tick);
    if (gamepad.poll(now)) onGesture(false);
    const isStill = !shown?.isAction && now - lastGesture > STILL_AFTER_MS;
    if (!isStill || now - lastFrame >= STILL_FRAME_MS) frame(now);
  });
  // Without a secure address there is no worker, and the game plays all the same.
  updates.watch(() => shown?.openPages === 0).catch(() => {});
}

/** @param {[name: string, size: number]} file */
async function download([name, size]) {
  const response = await fetch(new URL(name, import.meta.url));
  const counted = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  downloaded[name] = new Uint8Array(await new Response(response.body?.pipeThrough(counted)).arrayBuffer());
  if (downloaded[name].length !== size) throw new Error(`${name} is missing or cut short`);
}

async function start() {
  if (!graphics.isAvailable) return stop('Tricade needs WebGL, which this browser lacks or has switched off.');
  progress.max = Object.values(BUILD.downloads).reduce((sum, size) => sum + size);
  try {
    await Promise.all(Object.entries(BUILD.downloads).map(download));
  } catch {
    return stop('Tricade could not be downloaded. The connection may be down, or the site may be in the middle of an update.');
  }
  Object.assign(importObject.env, graphics.imports, importsFor(calls));
  const { instance } = await WebAssembly.instantiate(downloaded['tricade.wasm'], importObject);
  wasm_exports = /** @type {typeof wasm_exports} */ (instance.exports);
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  history.listen();
  wasm_exports.main();
  run();
}

byId('reload').addEventListener('click', () => location.reload());
start().catch((error) => stop(`Tricade could not start: ${asError(error).message}`));
