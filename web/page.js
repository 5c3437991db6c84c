// The browser's side of crates/render-mq/src/platform/web. miniquad's gl.js, loaded before this,
// gives it `canvas`, `importObject` and the WebGL calls.

import * as files from './files.js';
import * as input from './input.js';
import * as sound from './sound.js';

// More pixels than this to a CSS pixel cost battery, and are too fine to see.
const MOST_PIXEL_RATIO = 2;
// Away from the action, frames slow to about 30 a second once the player's hands are still.
const STILL_AFTER_MS = 3000;
const STILL_FRAME_MS = 30;
const MOST_FILE_BYTES = 16 * 1024 * 1024;
// Marks the reload that follows a lost WebGL context.
const RESUME = 'resume';

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const picker = /** @type {HTMLInputElement} */ (element('picker'));
const progress = /** @type {HTMLProgressElement} */ (element('progress'));
// A test that wants the window's log makes this list before the page loads.
/** @type {string[] | undefined} */
const log = Reflect.get(window, 'tricadeTrace');
const hasFinger = () => matchMedia('(pointer: coarse)').matches;
const asError = (/** @type {unknown} */ thrown) => (thrown instanceof Error ? thrown : new Error(`${thrown}`));

/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
const downloaded = {};
// What Rust has yet to hear of, and what it last said of the screen.
/** @type {{ elapsed?: number, address?: unknown[], file?: string, trouble?: string, fullscreen?: boolean }} */
let news = {};
let screen = { isTitle: false, hasGame: false, isAction: false };
/** @type {Uint8Array | undefined} */
let picked;
let antialias = false;
let isStopped = false;
let lastFrame = performance.now();
let lastGesture = 0;

/** @param {string} message */
function stop(message) {
  if (isStopped) return;
  isStopped = true;
  sound.sleep();
  element('message').textContent = message;
  progress.hidden = true;
  element('cover').hidden = element('reload').hidden = element('links').hidden = false;
}

// What WebGL draws with, or null if there is none.
function renderer() {
  const probe = document.createElement('canvas').getContext('webgl');
  if (!probe) return null;
  const details = probe.getExtension('WEBGL_debug_renderer_info');
  const name = probe.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER);
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

const rendererName = renderer();

// The fragment is used once, so that a reload does not start its game again.
function takeAddress() {
  const unescaped = (/** @type {string} */ part) => new URLSearchParams(`part=${part}`).get('part');
  if (location.hash.length > 1) news.address = location.hash.slice(1).split('&').map(unescaped);
  history.replaceState(null, '', location.pathname + location.search);
}

// Unlike `file.text()`, a reader follows a byte-order mark.
/** @param {File} file @returns {Promise<Uint8Array>} */
function asUtf8(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(encoded(`${reader.result}`));
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const isText = /^text\/|json$/.test(file.type) && file.size <= MOST_FILE_BYTES;
  // One byte over the limit is enough for the game to refuse it.
  picked = isText ? await asUtf8(file) : new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
  news.file = file.name;
}

/** @param {string} text */
async function share(text) {
  try {
    const hasSheet = 'share' in navigator && hasFinger();
    await (hasSheet ? navigator.share({ text }) : navigator.clipboard.writeText(text));
  } catch (error) {
    if (asError(error).name !== 'AbortError') news.trouble = 'the browser did not let the link be copied';
  }
}

/** @param {boolean} isOn */
function setFullscreen(isOn) {
  if (isOn === Boolean(document.fullscreenElement)) return;
  const change = async () => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  change().catch(() => { news.fullscreen = !isOn; });
}

// What Rust can call. Each gets some text and some bytes, and answers with bytes or with JSON.
/** @type {Record<string, (text: string, bytes: Uint8Array<ArrayBuffer>) => unknown>} */
const calls = {
  ...files,
  start() {
    const resumes = history.state === RESUME;
    takeAddress();
    return {
      resumes,
      isTouch: hasFinger(),
      hasGpu: !/swiftshader|llvmpipe|software|basic render/i.test(rendererName),
      prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    };
  },
  antialias(isOn) { antialias = isOn === 'true'; },
  font: (name) => downloaded[name],
  clock: () => Date.now(),
  zone: () => -60 * new Date().getTimezoneOffset(),
  entropy: () => crypto.getRandomValues(new Uint8Array(8)),
  site: () => location.origin + location.pathname,
  frame() {
    const draws = !document.hidden && !gl.isContextLost();
    const all = { ...news, draws, samples: sound.samplesWanted() };
    news = {};
    return all;
  },
  shown(state, samples) {
    screen = JSON.parse(state);
    sound.play(samples);
  },
  pick: () => picker.click(),
  picked: () => picked,
  share: (text) => void share(text),
  typing: (isOn) => input.setTyping(isOn === 'true'),
  fullscreen: (isOn) => setFullscreen(isOn === 'true'),
  panic: (details) => stop(`Tricade has run into a bug. Your saves are safe. ${details}`),
  isTraced: () => Boolean(log),
  trace: (line) => void log?.push(line),
};

/** @param {number} start @param {number} length */
const view = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);
const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);
/** @param {number} start @param {number} length */
const decoded = (start, length) => new TextDecoder().decode(view(start, length));
/** @type {Uint8Array} */
let answer;

Object.assign(importObject.env, {
  /** @type {(...addressesAndLengths: number[]) => number} */
  page_call(name, nameLength, text, textLength, bytes, bytesLength) {
    try {
      const result = calls[decoded(name, nameLength)](decoded(text, textLength), view(bytes, bytesLength).slice());
      answer = result instanceof Uint8Array ? result : encoded(JSON.stringify(result ?? null));
      return answer.length;
    } catch (error) {
      answer = encoded(asError(error).name);
      return ~answer.length;
    }
  },
  page_answer: (/** @type {number} */ start) => view(start, answer.length).set(answer),
  init_webgl(/** @type {number} */ version) {
    // The first request decides. With alpha, the page would show through translucent shapes.
    canvas.getContext('webgl', { alpha: false, antialias });
    init_webgl(version);
  },
  dpi_scale: window.dpi_scale = () => Math.min(devicePixelRatio, MOST_PIXEL_RATIO),
  run_animation_loop() {},
});

function frame(now = performance.now()) {
  if (isStopped) return;
  news.elapsed = now - lastFrame;
  lastFrame = Math.max(now, lastFrame);
  try {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * dpi_scale()));
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
      wasm_exports.resize(width, height);
    }
    wasm_exports.frame();
  } catch (error) {
    stop(`Tricade has run into a bug. Your saves are safe. ${error}`);
  }
}

// Pauses and keeps the game. A hidden tab gets no frames, so they are run here.
function leave() {
  if (isStopped) return;
  wasm_exports.focus(false);
  frame();
  frame();
}

// A new version is let in, and then loaded, only on the title.
async function keepOffline() {
  const registration = await navigator.serviceWorker.register('worker.js', { updateViaCache: 'none' });
  let isReplaced = false;
  navigator.serviceWorker.addEventListener('controllerchange', () => { isReplaced = true; });
  const watch = setInterval(() => {
    if (!screen.isTitle) return;
    registration.waiting?.postMessage('take over');
    if (isReplaced) {
      clearInterval(watch);
      location.reload();
    }
  }, 1000);
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}

function run() {
  input.listen((isLift) => {
    lastGesture = performance.now();
    sound.wake();
    // A phone opens its keyboard, its share sheet and its picker only from inside the gesture.
    if (isLift && !screen.isAction) [1, 2].forEach(() => frame());
  });
  addEventListener('blur', leave);
  addEventListener('pagehide', leave);
  addEventListener('hashchange', takeAddress);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  picker.addEventListener('change', async () => {
    await open(picker.files?.[0]);
    picker.value = '';
  });
  document.addEventListener('fullscreenchange', () => { news.fullscreen = Boolean(document.fullscreenElement); });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return sound.wake();
    sound.sleep();
    leave();
  });
  // Every texture and shader goes with the context, so the page starts again on the kept game.
  canvas.addEventListener('webglcontextlost', () => {
    const { hasGame } = screen;
    leave();
    stop('The browser has reset its graphics. Your game is kept.');
    history.replaceState(hasGame ? RESUME : null, '');
    if (document.hidden) document.addEventListener('visibilitychange', () => location.reload());
    else location.reload();
  });

  requestAnimationFrame(function tick(now) {
    if (isStopped) return;
    requestAnimationFrame(tick);
    const isStill = !screen.isAction && now - lastGesture > STILL_AFTER_MS;
    if (isStill && now - lastFrame < STILL_FRAME_MS) return;
    frame(now);
    element('cover').hidden = !isStopped;
    element('links').hidden = !screen.isTitle;
  });
  // Without a secure address there is no worker, and the game plays all the same.
  keepOffline().catch(() => {});
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name} is missing`);
  const counted = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length / BUILD.bytes;
      next.enqueue(chunk);
    },
  });
  downloaded[name] = new Uint8Array(await new Response(response.body.pipeThrough(counted)).arrayBuffer());
}

element('reload').addEventListener('click', () => location.reload());
if (rendererName === null) {
  stop('Tricade needs WebGL, which this browser lacks or has switched off.');
} else {
  try {
    await Promise.all(BUILD.downloads.map(download));
    const { instance } = await WebAssembly.instantiate(downloaded['tricade.wasm'], importObject);
    wasm_exports = /** @type {typeof wasm_exports} */ (instance.exports);
    wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    wasm_exports.main();
    run();
  } catch (error) {
    stop(`Tricade could not start: ${asError(error).message}`);
  }
}
