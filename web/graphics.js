// The canvas and its WebGL context. miniquad's gl.js, which is loaded first, makes the WebGL calls.

// More pixels than this to a CSS pixel cost battery, and are too fine to see.
const MAX_PIXEL_RATIO = 2;

let wantsAntialias = false;

/** The name of what WebGL draws with, or null if there is no WebGL. @returns {string | null} */
function findRenderer() {
  const probe = document.createElement('canvas').getContext('webgl');
  if (!probe) return null;
  const details = probe.getExtension('WEBGL_debug_renderer_info');
  const name = probe.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER);
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

const renderer = findRenderer();
export const isAvailable = renderer !== null;
export const hasGpu = !/swiftshader|llvmpipe|software|basic render/i.test(renderer ?? '');

/** @param {boolean} isOn */
export function setAntialias(isOn) {
  wantsAntialias = isOn;
}

/** Canvas pixels to a CSS pixel. It changes with the browser's zoom. @returns {number} */
export function pixelRatio() {
  // A zoomed page is small in CSS pixels, so it can afford all of its screen's pixels.
  return Math.min(devicePixelRatio, Math.max(MAX_PIXEL_RATIO, 720 / Math.min(innerWidth, innerHeight)));
}

/** Gives the canvas as many pixels as its place on the page has. */
export function fit() {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * pixelRatio()));
  if (width === canvas.width && height === canvas.height) return;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
}

/** What replaces parts of gl.js. @type {WebAssembly.ModuleImports} */
export const imports = {
  init_webgl(/** @type {number} */ version) {
    // The first request decides. With alpha, the page would show through translucent shapes.
    canvas.getContext('webgl', { alpha: false, antialias: wantsAntialias });
    // gl.js stops the page with an alert if depth textures are missing, though nothing here uses them.
    window.alert = console.warn;
    init_webgl(version);
  },
  dpi_scale: window.dpi_scale = pixelRatio,
  run_animation_loop() {},
};
