// Hands keys, fingers and the mouse to miniquad. Its own handlers would swallow the browser's
// shortcuts, and cannot call up a phone's keyboard.

const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
const SHIFT = 1;
const NAMED_KEYS = /^(Arrow\w+|Enter|Escape|Tab|Backspace|Delete|Home|End|Page\w+|Pause)$/;
const PIXELS_PER_LINE = 20;
// A phone reports no Backspace in an empty field, so the field never is.
const FILLER = '\u200b'.repeat(64);

const field = /** @type {HTMLInputElement} */ (document.getElementById('field'));
let handedOn = FILLER;

/** @param {string} code @param {number} modifiers @param {boolean} isRepeat @param {string} [character] */
function press(code, modifiers, isRepeat, character) {
  const key = into_sapp_keycode(code) ?? 0;
  wasm_exports.key_down(key, modifiers, isRepeat);
  if (character) wasm_exports.key_press(character.codePointAt(0) ?? 0);
  wasm_exports.key_up(key, modifiers);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isChord = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (isChord || event.isComposing) return;
  if (NAMED_KEYS.test(event.key)) {
    press(event.key, event.shiftKey ? SHIFT : 0, event.repeat);
    if (event.target === field) field.value = handedOn = FILLER;
  } else if ([...event.key].length === 1 && event.target !== field) {
    press(event.code, event.shiftKey ? SHIFT : 0, event.repeat, event.key);
  } else {
    return;
  }
  event.preventDefault();
}

// Typing, pasting, an input method and autocorrection all come down to a change at the field's end.
function onText() {
  const [before, after] = [[...handedOn], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  before.slice(same).forEach(() => press('Backspace', 0, false));
  after.slice(same).filter((character) => character !== FILLER[0])
    .forEach((character) => wasm_exports.key_press(character.codePointAt(0) ?? 0));
  handedOn = field.value;
}

/** @param {boolean} isTyping */
export function setTyping(isTyping) {
  field.value = handedOn = FILLER;
  (isTyping ? field : canvas).focus({ preventScroll: true });
}

// `onGesture` is called after each input. It is told whether a finger has lifted.
/** @param {(isLift: boolean) => void} onGesture */
export function listen(onGesture) {
  for (const [type, phase] of Object.entries(TOUCH_PHASES)) {
    canvas.addEventListener(/** @type {'pointerdown'} */ (type), (event) => {
      const [x, y] = [event.offsetX * dpi_scale(), event.offsetY * dpi_scale()];
      if (event.pointerType !== 'mouse') wasm_exports.touch(phase, event.pointerId, x, y);
      else if (type === 'pointermove') wasm_exports.mouse_move(x, y);
      else if (type === 'pointerdown' && event.button === 0) wasm_exports.mouse_down(x, y, 0);
      onGesture(type === 'pointerup' && event.pointerType !== 'mouse');
    });
  }
  // These would take the keyboard from the field, or select, zoom and open menus.
  for (const type of ['mousedown', 'touchend', 'contextmenu']) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  canvas.addEventListener('mousedown', () => document.activeElement === field || canvas.focus());
  canvas.addEventListener('wheel', (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    wasm_exports.mouse_wheel(0, -event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1));
    onGesture(false);
  }, { passive: false });
  addEventListener('keydown', (event) => {
    if (event.target instanceof Element && event.target.closest('a, button')) return;
    onKey(event);
    onGesture(false);
  });
  field.addEventListener('input', () => {
    onText();
    onGesture(false);
  });
  canvas.focus();
}
