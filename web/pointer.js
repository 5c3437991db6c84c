// Fingers and the mouse. A press on a mirrored button is the browser's click, and the rest goes to miniquad.

import { byId } from './dom.js';
import { pixelRatio } from './graphics.js';
import * as news from './news.js';

const PHASES = { start: 10, move: 11, end: 12, cancel: 13 };
const PIXELS_PER_LINE = 20;
// A finger that moves further than this, in CSS pixels, is swiping and not pressing.
const SWIPE_DISTANCE = 10;
// The browser does everything for these.
const NATIVE = 'input, .code';

const stage = byId('stage');
/** Fingers that came down on a button. The game hears of one only if it begins to swipe.
 * @type {Map<number, PointerEvent>} */
const heldBack = new Map();
let hasSwiped = false;

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
const hit = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/** @param {MouseEvent} event @returns {[number, number]} */
function onCanvas(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) * pixelRatio(), (event.clientY - top) * pixelRatio()];
}

/** @param {number} phase @param {PointerEvent} event */
function touch(phase, event) {
  wasm_exports.touch(phase, event.pointerId, ...onCanvas(event));
}

/** @param {PointerEvent} event */
function onDown(event) {
  hasSwiped = false;
  if (hit(event, NATIVE) || event.button !== 0) return;
  if (hit(event, 'button')) {
    if (event.pointerType === 'mouse') return;
    heldBack.set(event.pointerId, event);
    news.tell({ type: 'finger' });
    return;
  }
  // The element under a drag may be gone before the drag ends.
  if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  if (event.pointerType === 'mouse') wasm_exports.mouse_down(...onCanvas(event), 0);
  else touch(PHASES.start, event);
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (event.pointerType === 'mouse') return wasm_exports.mouse_move(...onCanvas(event));
  const start = heldBack.get(event.pointerId);
  if (start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SWIPE_DISTANCE) {
    heldBack.delete(event.pointerId);
    hasSwiped = true;
    stage.setPointerCapture(event.pointerId);
    touch(PHASES.start, start);
  }
  if (!heldBack.has(event.pointerId)) touch(PHASES.move, event);
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (heldBack.delete(event.pointerId)) return;
  if (event.pointerType === 'mouse') wasm_exports.mouse_up(...onCanvas(event), 0);
  else touch(event.type === 'pointerup' ? PHASES.end : PHASES.cancel, event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const id = hit(event, 'button')?.dataset.id;
  if (id === undefined) return;
  // A click that a key or a screen reader made has no place on the screen.
  if (event.detail === 0) news.tell({ type: 'press', id });
  else if (!hasSwiped) news.tell({ type: 'tap', id, x: event.clientX, y: event.clientY });
}

/** @param {(isComplete: boolean) => void} onGesture It is told whether a press is complete. */
export function listen(onGesture) {
  const handlers = { pointerdown: onDown, pointermove: onMove, pointerup: onUp, pointercancel: onUp, click: onClick };
  for (const [type, handle] of Object.entries(handlers)) {
    stage.addEventListener(/** @type {'pointerdown'} */ (type), (event) => {
      handle(event);
      onGesture(type === 'click');
    });
  }
  // The game decides where the focus goes, so that Space still dashes after a click.
  stage.addEventListener('mousedown', (event) => {
    if (hit(event, NATIVE)) return;
    event.preventDefault();
    if (!document.hasFocus() || !stage.contains(document.activeElement)) canvas.focus({ preventScroll: true });
  });
  // A touch on the canvas has been dealt with, and must not click whatever has opened under it.
  stage.addEventListener('touchend', (event) => hit(event, `button, ${NATIVE}`) || (event.cancelable && event.preventDefault()));
  stage.addEventListener('contextmenu', (event) => hit(event, NATIVE) || event.preventDefault());
  stage.addEventListener('wheel', (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    wasm_exports.mouse_wheel(0, -event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1));
    onGesture(false);
  }, { passive: false });
}
