// The address and the Back button. The browser's history gets an entry for each open page.

import * as news from './news.js';

/**
 * @typedef {object} Entry
 * @property {number} depth How many of the site's entries lie behind this one.
 * @property {string} [link] What followed the `#`, while the card that it opened is showing.
 * @property {boolean} [resumes] Whether the next load should go on with the game.
 */

/** @type {Entry} */
let entry = { depth: 0, ...history.state };
let openPages = 0;
// Browsers skip entries that were added with no gesture, and adding them would trap the player.
let hasGesture = false;

export const resumes = Boolean(entry.resumes);

/** @param {Partial<Entry>} changes */
function change(changes) {
  entry = { ...entry, ...changes };
  history.replaceState(entry, '', location.pathname + location.search);
}

/** The fragment leaves the address, so that a reload does not start its game again. */
function takeLink() {
  const link = location.hash.slice(1) || entry.link;
  if (link) news.tell({ type: 'link', link });
  change({ link, resumes: false });
}

/** @param {PopStateEvent} event */
function onMove({ state }) {
  // An entry with no state is new: the player has put another link in the address bar.
  const depth = state?.depth ?? entry.depth + 1;
  const isBack = depth < entry.depth;
  entry = { depth };
  hasGesture = false;
  takeLink();
  if (isBack && openPages > 0) news.tell({ type: 'back' });
  // The pages that these entries stood for have been closed by their own buttons.
  else if (isBack) history.go(-depth - 1);
}

export function listen() {
  takeLink();
  addEventListener('popstate', onMove);
}

export function noteGesture() {
  hasGesture = true;
}

/** @param {number} count How many pages Back can close. @param {boolean} isLinkOpen */
export function follow(count, isLinkOpen) {
  openPages = count;
  if (entry.link && !isLinkOpen) change({ link: undefined });
  while (hasGesture && entry.depth < count) {
    entry = { ...entry, depth: entry.depth + 1 };
    history.pushState(entry, '');
  }
}

export function resumeAfterReload() {
  change({ resumes: true });
}
