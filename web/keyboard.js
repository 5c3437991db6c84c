// Keys and text. The browser keeps its shortcuts, Tab, and the keys of the element that has the focus.

import { byId } from './dom.js';
import * as news from './news.js';

const SHIFT = 1;
const CONTROL = 2;
const NAMED_KEYS = /^(Arrow\w+|Enter|Escape|Backspace|Delete|Home|End|Page\w+|Pause)$/;
// Safari gives this code to the Enter that ends a composition.
const COMPOSING = 229;
/** What the browser does best for each kind of node. @type {Record<string, RegExp | undefined>} */
const NATIVE_KEYS = {
  button: /^(Enter| )$/,
  choice: /^(Enter| )$/,
  switch: /^(Enter| )$/,
  slider: /^(ArrowLeft|ArrowRight|Home|End)$/,
  field: /^(?!Enter$|Escape$)/,
};

const stage = byId('stage');

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.isComposing || event.keyCode === COMPOSING || target.closest('#cover')) return;
  if (NATIVE_KEYS[target.dataset.kind ?? '']?.test(event.key)) {
    // A held Enter would press one page's button after another.
    if (event.repeat && target.matches('button')) event.preventDefault();
    return;
  }
  const isChord = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  const isUndoOrRedo = isChord && !event.altKey && /^[yz]$/i.test(event.key);
  const isCharacter = [...event.key].length === 1;
  if (isChord ? !isUndoOrRedo : !isCharacter && !NAMED_KEYS.test(event.key)) return;
  const field = /** @type {HTMLElement | null} */ (stage.querySelector('[role=dialog] [type=text]'));
  // Typing anywhere in a dialog goes into its field.
  if (field && isCharacter) return field.focus();
  if (target === field) news.tell({ type: 'focus', id: field.dataset.id });
  event.preventDefault();
  const key = into_sapp_keycode(isCharacter ? event.code : event.key) ?? 0;
  const modifiers = (event.shiftKey ? SHIFT : 0) | (isUndoOrRedo ? CONTROL : 0);
  wasm_exports.key_down(key, modifiers, event.repeat);
  if (isCharacter && !isChord) wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
  wasm_exports.key_up(key, modifiers);
}

/** @param {HTMLInputElement} input */
function onInput({ type, value, dataset: { id } }) {
  news.tell(type === 'range' ? { type: 'slide', id, position: Number(value) } : { type: 'edit', id, text: value });
}

/** A phone's keyboard covers the page without resizing it, so the game moves into what is left. */
function avoidKeyboard() {
  const isTyping = document.activeElement?.matches('[type=text]');
  const room = isTyping && visualViewport?.scale === 1 ? visualViewport : null;
  Object.assign(stage.style, { top: room ? `${room.offsetTop}px` : '', height: room ? `${room.height}px` : '' });
}

/** @param {(isComplete: boolean) => void} onGesture It is told whether a press is complete. */
export function listen(onGesture) {
  addEventListener('keydown', (event) => {
    onKey(event);
    onGesture(event.defaultPrevented);
  });
  stage.addEventListener('input', (event) => {
    onInput(/** @type {HTMLInputElement} */ (event.target));
    onGesture(true);
  });
  stage.addEventListener('focusin', (event) => {
    const { id } = /** @type {HTMLElement} */ (event.target).dataset;
    if (id !== undefined) news.tell({ type: 'focus', id });
    avoidKeyboard();
  });
  for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, avoidKeyboard);
}
