/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {boolean} */
export function hasFinger() {
  return matchMedia('(pointer: coarse)').matches;
}

/** @param {unknown} thrown @returns {Error} */
export function asError(thrown) {
  return thrown instanceof Error ? thrown : new Error(`${thrown}`);
}
