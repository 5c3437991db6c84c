// Files that come in by the picker or a drop, and text that goes out by the clipboard or the share sheet.

import { byId, hasFinger } from './dom.js';
import * as news from './news.js';

// Far more than any export, and little enough to fit in the program's memory.
const MAX_FILE_MIB = 256;

const picker = /** @type {HTMLInputElement} */ (byId('picker'));
/** @type {Uint8Array[]} */
const unread = [];

/** Unlike `file.text()`, a reader follows a byte-order mark.
 * @param {Blob} file @returns {Promise<Uint8Array>} */
function asUtf8(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new TextEncoder().encode(`${reader.result}`));
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > MAX_FILE_MIB * 2 ** 20) return news.tell({ type: 'trouble', message: `${file.name} is over ${MAX_FILE_MIB} MiB` });
  try {
    const isText = /\.(json|course|txt)$/i.test(file.name);
    unread.push(isText ? await asUtf8(file) : new Uint8Array(await file.arrayBuffer()));
    news.tell({ type: 'file', name: file.name });
  } catch {
    news.tell({ type: 'trouble', message: `the browser could not read ${file.name}` });
  }
}

export function pick() {
  picker.click();
}

/** The bytes of the oldest file that the news has told of. @returns {Uint8Array | undefined} */
export function takeFile() {
  return unread.shift();
}

/** @param {string} text */
export async function share(text) {
  try {
    const hasSheet = 'share' in navigator && hasFinger();
    await (hasSheet ? navigator.share({ text }) : navigator.clipboard.writeText(text));
    news.tell({ type: 'copied', outcome: hasSheet ? 'sent' : 'copied' });
  } catch {
    news.tell({ type: 'copied', outcome: 'failed' });
  }
}

export function listen() {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    // Dropped text is left to the field that it fell on.
    if (file) event.preventDefault();
    open(file);
  });
  picker.addEventListener('change', async () => {
    await open(picker.files?.[0]);
    picker.value = '';
  });
}
