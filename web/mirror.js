// Lays a real element over each node that the canvas draws. Most are transparent: they are there so
// that the browser supplies gestures, focus, the keyboard, selection and a screen reader's view.

import { byId } from './dom.js';

/**
 * The window's web/mirror.rs writes these.
 * @typedef {object} PageNode
 * @property {string} id
 * @property {keyof typeof KINDS} kind
 * @property {string} name
 * @property {string} about
 * @property {boolean} isEnabled
 * @property {boolean} [isOn]
 * @property {{ min: number, max: number, step: number, position: number, words: string }} [slider]
 * @property {string} [text]
 * @property {PageNode[]} members
 *
 * @typedef {object} Page
 * @property {number} turn It changes when another page comes to the top.
 * @property {string} title
 * @property {boolean} isDialog
 * @property {PageNode[]} body
 * @property {PageNode[]} actions
 *
 * @typedef {Record<string, [left: number, top: number, width: number, height: number]>} Places
 */

// Each kind's tag, and the attributes that never change.
const KINDS = {
  heading: ['h2', {}],
  text: ['p', {}],
  // A long code scrolls, so the keyboard has to reach it.
  code: ['p', { class: 'code', translate: 'no', tabindex: '0' }],
  picture: ['div', { role: 'img' }],
  button: ['button', {}],
  capture: ['button', { class: 'capture' }],
  choice: ['button', { role: 'radio' }],
  switch: ['button', { role: 'switch' }],
  slider: ['input', { type: 'range' }],
  field: ['input', { type: 'text', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', enterkeyhint: 'done' }],
  group: ['div', { role: 'group', class: 'group' }],
  choices: ['div', { role: 'radiogroup', class: 'group' }],
};
// A screen reader needs a moment to read a sentence, so a few are kept.
const KEPT_ANNOUNCEMENTS = 12;

const root = byId('page');
/** @type {Map<string, HTMLElement>} */
const elements = new Map();
let turn = -1;
/** @type {Places} */
let places = {};
/** @type {string | null | undefined} */
let focused;

/** @param {Element} element @param {string} name @param {string | number | boolean | undefined} value */
function setAttribute(element, name, value) {
  if (value === undefined || value === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {Places[string] | undefined} place */
function putAt(element, place) {
  const [left, top, width, height] = place?.map((length) => `${length}px`) ?? ['', '', '', ''];
  Object.assign(element.style, { left, top, width, height });
  element.classList.toggle('placed', Boolean(place));
}

/** @param {PageNode} node @returns {HTMLElement} */
function create(node) {
  const [tag, attributes] = /** @type {[string, Record<string, string>]} */ (KINDS[node.kind]);
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  Object.assign(element.dataset, { id: node.id, kind: node.kind });
  if (!element.matches('.group')) putAt(element, places[node.id]);
  elements.set(node.id, element);
  return element;
}

/** @param {HTMLElement} element @param {PageNode} node */
function update(element, node) {
  if (element.matches('div, input')) setAttribute(element, 'aria-label', node.name);
  else setText(element, node.name);
  setAttribute(element, 'aria-description', node.about);
  setAttribute(element, 'aria-checked', node.isOn);
  // A disabled element would lose the focus, and the player their place.
  setAttribute(element, 'aria-disabled', !node.isEnabled || undefined);
  if (element.matches('.group')) fill(element, node.members);
  if (!(element instanceof HTMLInputElement)) return;
  if (node.slider) {
    const { min, max, step, position, words } = node.slider;
    Object.assign(element, { min, max, step, value: position });
    setAttribute(element, 'aria-valuetext', words);
  } else if (element !== document.activeElement) {
    element.value = node.text ?? '';
  }
}

/** Changes as little as it can, so that the focus and a screen reader's place stay where they are.
 * @param {HTMLElement} parent @param {PageNode[]} nodes */
function fill(parent, nodes) {
  const wanted = nodes.map((node) => {
    const old = elements.get(node.id);
    const element = old?.dataset.kind === node.kind ? old : create(node);
    update(element, node);
    return element;
  });
  /** @type {Set<Element>} */
  const kept = new Set(wanted);
  [...parent.children].filter((child) => !kept.has(child)).forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/** @param {Page} page */
export function show(page) {
  if (page.turn !== turn) {
    elements.clear();
    [turn, focused] = [page.turn, undefined];
  }
  setText(byId('heading'), page.title);
  setAttribute(root, 'role', page.isDialog ? 'dialog' : 'region');
  setAttribute(root, 'aria-describedby', page.isDialog ? 'body' : undefined);
  fill(byId('body'), page.body);
  fill(byId('actions'), page.actions);
  elements.forEach((element, id) => element.isConnected || elements.delete(id));
}

/** A node with no place is scrolled out of sight, or is there only for a screen reader.
 * @param {Places} latest */
export function place(latest) {
  places = latest;
  elements.forEach((element, id) => element.matches('.group') || putAt(element, places[id]));
}

/** Follows the game's focus when that moves, and otherwise leaves the browser's alone.
 * @param {string | null} id */
export function followFocus(id) {
  const isLost = document.activeElement === document.body && document.hasFocus();
  if (id === focused && !isLost) return;
  focused = id;
  const element = elements.get(id ?? '') ?? canvas;
  // The game's focus follows the mouse, which must not take the keyboard from a field.
  if (element === document.activeElement || document.activeElement?.matches('[type=text]')) return;
  // Taking the focus back to a field would raise the keyboard that the player has just put away.
  if (isLost && element.dataset.wasFocused && element.matches('[type=text]')) return;
  element.focus({ preventScroll: true });
  if (element instanceof HTMLInputElement && !element.dataset.wasFocused) element.select();
  element.dataset.wasFocused = 'true';
}

/** @param {boolean} isReady Whether the page takes presses yet. */
export function setReady(isReady) {
  setAttribute(root, 'aria-busy', !isReady || undefined);
}

/** @param {string} sentence */
export function announce(sentence) {
  const log = byId('announcements');
  log.append(Object.assign(document.createElement('p'), { textContent: sentence }));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
