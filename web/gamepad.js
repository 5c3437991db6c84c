// Reads the gamepads once a frame. What each button means is decided in the window's web/gamepad.rs.

import * as news from './news.js';

// The places of the standard mapping.
const BUTTONS = { south: 0, east: 1, west: 2, north: 3, previous: 4, next: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** The left stick's axis and sign for each direction. @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] };
const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

/** When each button that is held will count again. @type {Map<string, number>} */
const held = new Map();

/** @returns {Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that frames the site can forbid gamepads, and an insecure address has none.
    return [];
  }
}

/** @param {number} now @returns {boolean} Whether a button was pressed. */
export function poll(now) {
  const pads = connected();
  let wasPressed = false;
  for (const [button, place] of Object.entries(BUTTONS)) {
    const stick = DIRECTIONS[button];
    const isDown = pads.some((pad) => pad.buttons[place]?.pressed || (stick && pad.axes[stick[0]] * stick[1] > STICK_THRESHOLD));
    if (!isDown) held.delete(button);
    if (!isDown || now < (held.get(button) ?? 0)) continue;
    const wait = held.has(button) ? REPEAT_MS : FIRST_REPEAT_MS;
    held.set(button, stick ? now + wait : Infinity);
    news.tell({ type: 'gamepad', button });
    wasPressed = true;
  }
  return wasPressed;
}
