// What has happened in the browser since the last frame. `News` in the window's web/news.rs reads it.

/** @typedef {{ type: string } & Record<string, unknown>} News */

/** @type {News[]} */
const waiting = [];

/** @param {News} news */
export function tell(news) {
  waiting.push(news);
}

/** @returns {News[]} */
export function take() {
  return waiting.splice(0);
}
